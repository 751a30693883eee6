// Shows the room where to join. The teacher's view puts the link and its QR code in the address.

import { part } from "../lesson/dom.js";

const given = new URLSearchParams(location.hash.slice(1));
const [link, qr] = [given.get("link") ?? "", given.get("qr") ?? ""];

if (/^http:\/\/[\d.]+:\d+\/room\/join$/.test(link) && qr.startsWith("data:image/svg+xml")) {
  part(document.body, "#link").textContent = link;
  Object.assign(part(document.body, "#qr"), { src: qr, hidden: false });
}
