"""The workbench page's one lesson. The benches themselves are made by its editable cells."""

from robotutor.apps.workbench.my_bots import MyBotsPresenter
from robotutor.i18n import _
from robotutor.tutor.lesson import Activity, Chapter

CHAPTER = Chapter(_("A bot's workbench"), (Activity("my-bots", MyBotsPresenter),))
