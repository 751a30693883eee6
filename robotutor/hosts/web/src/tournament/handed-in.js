// Fetches the bots that children have handed in, when the teacher's view has sent us with a ticket.

/** @param {import("../host.js").Host} host @param {import("../lesson/lesson.js").Lesson} lesson */
export async function takeHandedInBots(host, lesson) {
  const ticket = new URLSearchParams(location.search).get("ticket");
  if (!ticket || location.hostname !== "localhost") return;
  // A ticket is good once, so it is not spent until Python can keep the bots for a reload.
  await host.work();
  const address = new URL(location.href);
  address.searchParams.delete("ticket");
  history.replaceState(history.state, "", address);
  let text = "";
  try {
    const headers = { Authorization: `Bearer ${ticket}` };
    const response = await fetch("/room/bots", { headers });
    text = await response.text();
  } catch {
    // Python says that the bots did not come.
  }
  host.send(lesson, { kind: "Enter", field: "room", text });
}
