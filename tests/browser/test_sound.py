"""Sounds and reading aloud, with a spy on Web Audio and a stand-in for the device's voices."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import robotutor
from robotutor.picture.sound import Sound
from robotutor.tutor.inputs import Press
from tools.player import Player
from tools.serving import ROOM_HOST

pytestmark = pytest.mark.browser

SYNTH = Path(robotutor.__file__).parent / "hosts/web/src/sound/synth.js"
NO_PYTHON = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} };"
# A sound is known by the pitches that it sets.
SPY = """{
    Object.assign(window, {pitches: "", contexts: 0});
    const {setValueAtTime} = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
        pitches += `${value},`;
        return setValueAtTime.call(this, value, time);
    };
    window.AudioContext = class extends AudioContext { constructor() { super(); contexts++; } };
}"""
RENDER = """async source => {
    const {SOUNDS, synthesise} = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    const rendered = {};
    for (const name in SOUNDS) {
        const context = new OfflineAudioContext(1, 2 * 44100, 44100);
        synthesise(context, name);
        const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
        const seconds = levels.findLastIndex(Boolean) / 44100;
        rendered[name] = {pitches, seconds, peak: levels.reduce((a, b) => Math.max(a, b))};
        pitches = "";
    }
    return rendered;
}"""
VOICES = """{
    const speech = Object.assign(new EventTarget(), {
        voices: [], said: [], used: new Set(),
        getVoices: () => speech.voices,
        speak(utterance) {
            speech.used.add(utterance.voice.name);
            if (utterance.text) speech.said.push((speech.saying = utterance).text);
        },
        cancel: () => speech.end("onerror"),
        end(how) { const {saying} = speech; speech.saying = null; saying?.[how](); },
        finish() { while (speech.saying) speech.end("onend"); return speech.said.splice(0); },
        add(name, lang, localService) {
            speech.voices.push({name, lang, localService, default: true});
            speech.dispatchEvent(new Event("voiceschanged"));
        },
    });
    Object.defineProperty(window, "speechSynthesis", {value: speech});
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""


def switch(within, name="Sound"):
    return within.get_by_role("button", name=name, exact=True).first


def test_sounds_are_soft_and_short_and_never_pile_up(new_page, specimens):
    page = new_page()
    page.add_init_script(SPY)
    page.goto(f"{specimens.address}en/specimen.html")
    rendered = page.evaluate(RENDER, SYNTH.read_text(encoding="utf-8"))
    assert set(rendered) == set(Sound)
    for name, sound in rendered.items():
        assert 0.03 < sound["peak"] < 0.5, name
        assert 0.05 < sound["seconds"] < (1.5 if name == Sound.FANFARE else 1), name

    def heard(last=None):
        if last:
            page.wait_for_function("end => pitches.endsWith(end)", arg=rendered[last]["pitches"])
        pitches = page.evaluate("[pitches, pitches = ''][0]")
        for name in sorted(rendered, key=lambda name: -len(rendered[name]["pitches"])):
            pitches = pitches.replace(rendered[name]["pitches"], f"{name} ")
        return pitches.split()

    player = Player(page, "specimen/board").play()
    assert page.evaluate("contexts") == 0
    player.give(Press("dig"))  # its step would last a minute
    assert heard(Sound.STEP) == ["die", "step"]
    player.play(Press("wrong"))
    assert heard() == ["star", "wrong"]
    page.emulate_media(reduced_motion="reduce")
    player.play(Press("dig"))
    assert heard(Sound.STAR) == ["die", "ore", "star"]
    switch(page).click()
    player.play(Press("wrong"), Press("dig"))
    assert heard() == []
    assert page.evaluate("contexts") == 1


def test_sound_starts_off_in_a_room_and_from_a_link_and_the_choice_is_kept(new_page, specimens):
    def is_on(page, address):
        page.goto(address)
        return switch(page).get_attribute("aria-pressed") == "true"

    page = new_page()
    page.context.add_init_script(NO_PYTHON)
    home = f"{specimens.address}en/specimen.html"
    assert is_on(page, home)
    assert not is_on(page, f"{home}?sound=off")
    assert not is_on(page, home)
    switch(page).click()
    assert is_on(page, f"{home}?sound=off")
    assert not is_on(page.context.new_page(), f"{home}?seed=7")
    switch(page).click()
    assert not is_on(page.context.new_page(), home)
    room = home.replace("127.0.0.1", ROOM_HOST)
    assert not is_on(page, room)
    switch(page).click()
    assert is_on(page.context.new_page(), room)


def test_a_local_voice_reads_the_step_and_then_what_is_new(new_page, book):
    def said():
        return page.evaluate("speechSynthesis.finish()")

    page = new_page(viewport={"width": 360, "height": 740})
    page.add_init_script(VOICES)
    page.goto(f"{book.address}ru/movement.html#movement/toy")
    player = Player(page, "movement/toy").play()
    speaker = switch(player.root, "Читать вслух")
    page.evaluate("speechSynthesis.add('remote', 'ru-RU', false)")
    page.evaluate("speechSynthesis.add('English', 'en-GB', true)")
    expect(speaker).to_be_hidden()
    page.evaluate("speechSynthesis.add('local', 'ru_RU', true)")
    expect(speaker).to_have_attribute("aria-pressed", "false")
    assert min(speaker.bounding_box()[side] for side in ("width", "height")) >= 44
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert said() == []

    player.root.evaluate("""root => {
        const prose = root.closest(".step").querySelector(".words p");
        prose.textContent = "Иди на c3. Шанс 1/6, кубику −1.";
        root.querySelector(".rt-goal").textContent = "Цель.";
        root.querySelector(".rt-message").textContent = "Ответ.";
    }""")
    speaker.click()
    step = " ".join(said())
    assert "Иди на цэ 3. Шанс 1 из 6, кубику минус 1." in step
    assert step.endswith("Цель. Ответ.")

    player.play(Press("die:2"))
    assert words(" ".join(said())) == words(f"{player.message.inner_text()} {goal(player.root)}")
    player.play(Press("die:3"))
    assert words(" ".join(said())) == words(player.message.inner_text())

    page.locator("[data-next]:visible").click()
    page.wait_for_function("speechSynthesis.saying")
    shown = page.locator(":is(.words, .rt-goal, .rt-message):visible").all_inner_texts()
    assert words(" ".join(said())) == words(" ".join(shown))
    assert page.evaluate("[...speechSynthesis.used]") == ["local"]

    page.go_back()
    page.wait_for_function("speechSynthesis.saying")
    switch(player.root, "Звук").click()
    assert len(said()) == 1
    player.play(Press("die:4"))
    assert said() == []
    expect(speaker).to_have_attribute("aria-pressed", "false")


def words(text):
    """The long words of a text, which are said just as they are written."""
    return re.findall(r"[а-яё]{6,}", text.lower())


def goal(root):
    return root.locator(".rt-goal").inner_text()
