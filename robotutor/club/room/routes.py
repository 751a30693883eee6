"""The list of the room's routes."""

from __future__ import annotations

from robotutor.club.room import device_routes, page_routes, teacher_routes
from robotutor.club.room.route import Route

ROUTES: dict[str, type[Route]] = {
    "/room/(join|teacher|projector)": page_routes.PageRoute,
    "/room/members": device_routes.JoinRoute,
    "/room/me": device_routes.MeRoute,
    "/room/me/claim": device_routes.ClaimRoute,
    "/room/me/bot": device_routes.HandInRoute,
    "/room/class": teacher_routes.ClassRoute,
    "/room/class/([^/]+)": teacher_routes.ChildRoute,
    "/room/claims": teacher_routes.ClaimsRoute,
    "/room/offer": teacher_routes.OfferRoute,
    "/room/key": teacher_routes.KeyRoute,
    "/room/addresses": teacher_routes.AddressesRoute,
    "/room/tickets": teacher_routes.TicketRoute,
    "/room/bots": teacher_routes.BotsRoute,
}
