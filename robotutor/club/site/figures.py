"""Still pictures and links for the pages that Python writes."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.club.site.markdown import html_block
from robotutor.hosts.html.addresses import address, rule_address
from robotutor.hosts.html.compact import sprites_html
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import Words
from robotutor.rule import RuleId


def sprites_block(renderer: SceneRenderer) -> str:
    """Markdown for the end of a page, with the sprites that its pictures use.

    All of its pictures share these drawings, which keeps it light.
    """
    return html_block(sprites_html("".join(renderer.new_sprites().values())))


def link(target: str, label: Words = "") -> str:
    """An HTML link to a page or a lesson. With no label, it is called by its chapter's title."""
    label = label or catalogue.chapter(target.partition("/")[0]).title
    return tag("a", text(label), href=address(target))


def rule_link(rule: RuleId) -> str:
    """An HTML link to a rule in the reference."""
    return tag("a", rule, href=rule_address(rule))
