"""An editable cell of the book, as a browser test uses it."""

from playwright.sync_api import expect

from tools.player import bring_on_stage


class Cell:
    def __init__(self, root):
        self.page, self.root = root.page, bring_on_stage(root)
        self.editor = root.locator(".rt-editor").get_by_role("textbox")
        self.said, self.output = root.locator(".rt-said"), root.locator(".rt-output")

    @property
    def code(self):
        bring_on_stage(self.root)
        self.editor.wait_for()
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def button(self, action):
        return self.root.locator(f"[data-do={action}]")

    def write(self, code):
        self.editor.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def start(self, code=None):
        if code is not None:
            self.write(code)
        self.button("run").click()

    def run(self, code=None):
        self.start(code)
        self.finish()

    def finish(self):
        expect(self.root).not_to_have_attribute("data-running", "")

    def ends_as(self, kind):
        expect(self.said.locator("[data-kind]")).to_have_attribute("data-kind", kind)
