# Jupyter Book's settings. `robotutor build` stages each language in a folder of its own, and adds
# the language, the title and the contents (robotutor/club/site/contents.py).
author: ""
only_build_toc_files: true

execute:
  execute_notebooks: "off" # nbval checks the stored outputs, and lessons are drawn as they are staged

html:
  use_multitoc_numbering: false

latex:
  use_jupyterbook_latex: false

sphinx:
  config:
    # Fewer than Jupyter Book's usual set: the rest add scripts that we do not use, one from a CDN.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_comments # switched off, but Jupyter Book always passes it a setting
      - sphinx_external_toc
      - robotutor.club.site.extension
    myst_enable_extensions: [attrs_block, colon_fence, deflist]
    myst_all_links_external: true # our extension resolves them, and allows "?seed=3#movement/toy"
    nb_ipywidgets_js: {}
    smartquotes: false
    html_theme: theme # book/theme
    html_theme_options: {}
    html_copy_source: false
    html_permalinks: false
    html_use_index: false
