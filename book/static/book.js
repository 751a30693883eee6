// Everything on a page that is not a lesson. The book can be read without any of it.

import { startBar } from "./bar.js";
import { startExitQuestions } from "./exit-questions.js";
import { keepOffline } from "./offline.js";
import { startStage } from "./stage.js";
import { startSteering } from "./steering.js";

startBar();
keepOffline();
if (document.querySelector(".step")) startStage();
if (document.getElementById("share")) startSteering();
if (document.getElementById("device-check")) import("./device.js");
if (document.getElementById("exit")) startExitQuestions();
try {
  if (localStorage.getItem("robotutor.room")) import("./room.js");
} catch {
  // Where storage is blocked, nobody has joined a room.
}
