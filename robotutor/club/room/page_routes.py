"""The room's own pages. The build writes each as ``room/NAME.LANGUAGE.html``."""

from __future__ import annotations

import re

from robotutor.club.room.route import PROJECTORS_HOST, TEACHERS_HOST, Route, wrong_place
from robotutor.club.serve.files import FileSender
from robotutor.i18n import LANGUAGES, _, language, speaking

NO_ROOM_PAGES = _(
    "This book was built by an older robotutor, so children cannot join a room from it. "
    "Build it again to see the class live."
)
# Whatever a child's text did to the page, it could run no script and send nothing away.
_TEACHERS_POLICY = (
    "default-src 'self'; img-src 'self' data:; font-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class PageRoute(Route, FileSender):
    """``GET /room/join``, ``/room/teacher`` and ``/room/projector``. They hold nothing private."""

    def admit(self) -> None:
        if self.path_args[0] != "join" and not self.is_local:
            raise wrong_place()

    async def get(self, name: str) -> None:
        host = {"teacher": TEACHERS_HOST, "projector": PROJECTORS_HOST}.get(name)
        if host and host != self.request.host_name:
            if name == "projector":
                raise wrong_place()
            self.redirect(f"http://{host}:{self.port}{self.request.uri}")
            return
        pages = (self.site.find(f"/room/{name}.{code}.html") for code in self._languages(name))
        if page := next(filter(None, pages), None):
            if name == "teacher":
                self.set_header("Content-Security-Policy", _TEACHERS_POLICY)
                self.set_header("Referrer-Policy", "same-origin")
            await self.send_file(self.site, page)
        elif name == "join":
            self.redirect("/")
        else:
            with speaking(self.language):
                self.send_not_found(NO_ROOM_PAGES)

    def _languages(self, name: str) -> list[str]:
        """The languages to look for, best first. A child's device may have its own."""
        accepted = self.request.headers.get("Accept-Language", "") if name == "join" else ""
        wanted = [self.get_query_argument("lang", ""), *re.findall(r"\b([a-z]{2})\b", accepted)[:1]]
        return [code for code in (*wanted, language(), *LANGUAGES) if code in LANGUAGES]
