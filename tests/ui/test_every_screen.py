"""What must hold on every screen, in the smallest window with the largest text."""

import pkgutil
from importlib import import_module
from itertools import combinations

import pygame
import pytest

import nagashi.ui
from nagashi.text import catalogue
from nagashi.ui.homework.tasks import AssignedScene
from nagashi.ui.kit import dispatch, layout, theme, typeset
from nagashi.ui.kit.painter import Painter
from nagashi.ui.learn.tutor import TutorScene
from nagashi.ui.present.look import ProjectorScene
from nagashi.ui.replay.commands import ReplayCommands
from nagashi.ui.shell.app import Scene
from nagashi.ui.shell.background import Loading
from nagashi.ui.shell.dialogs import Dialog, KeyList
from nagashi.ui.shell.windows import SMALLEST
from tests.screens import HOUSE_NAME, TOURS, visit

LEAST_CONTRAST = 4.5
MOST_BUTTONS = 4
# Controls that Tab passes by, with the key that does their work.
BY_KEY = {
    "plate": pygame.K_v,
    "enlarge": pygame.K_z,
    "seat": pygame.K_1,
    "graph": pygame.K_PAGEDOWN,
    "track": pygame.K_RIGHT,
    "pick": pygame.K_RIGHT,
    "chosen": pygame.K_BACKSPACE,
    "source": pygame.K_F2,
}
BY_TWIN = {"pond"}  # the course's pond repeats its list of lessons


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = pygame.Color(colour).normalized[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def text_faults(driver):
    """Paints the screen, holding each text against the canvas and against the pixels that it lands on."""
    ui, faults = driver.app.ui, []
    write = ui.text

    def checked(text, at, style=theme.BODY, colour=None, *rest, **more):
        view = ui.clip
        with ui.clipped(pygame.FRect()):
            place = write(text, at, style, colour, *rest, **more)
        area = ui.px_rect(place)
        scrolls = view != ui.surface.get_rect()
        if area.left < view.left - 1 or area.right > view.right + 1 or not (scrolls or view.contains(area)):
            faults.append(f"{text!r} is out of bounds")
        if ui.live and text.strip() and view.collidepoint(area.center):
            ink, ground = colour or ui.colours.text, ui.surface.get_at(area.center)
            if (ratio := contrast(ink, ground)) < LEAST_CONTRAST:
                faults.append(f"{text!r} in {ink} on {ground.hex[:7]} has a contrast of {ratio:.1f}")
        return write(text, at, style, colour, *rest, **more)

    repainter, ui.painter, ui.text = ui.painter, Painter(ui.surface), checked
    driver.app._declare()
    ui.painter = repainter
    del ui.text
    return faults


def control_faults(driver):
    ui = driver.app.ui
    shown = {
        key: control.rect.clip(control.scroll.rect) if control.scroll else control.rect
        for key, control in ui.controls.items()
    }
    for key, rect in shown.items():
        if rect and not ui.bounds.inflate(1, 1).contains(rect):
            yield f"{key} is out of bounds"
        kind = key[0] if isinstance(key, tuple) else key
        if not (ui.controls[key].focusable or kind in BY_TWIN or (BY_KEY.get(kind), False) in ui.hotkeys):
            yield f"{key} is for the mouse alone"
    for one, other in combinations([key for key in shown if ui.controls[key].focusable], 2):
        if min(shown[one].clip(shown[other]).size) > 1:
            yield f"{one} overlaps {other}"


def button_faults(driver):
    """The buttons under a panel are those in its last row, and in the rows stacked on that."""
    ui, places, split = driver.app.ui, {}, layout.table_and_panel
    panels, draw = [], ui.button

    def noted(key, rect, *rest, **more):
        places[key] = rect
        return draw(key, rect, *rest, **more)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layout, "table_and_panel", lambda ui: panels.append(split(ui)) or panels[-1])
        ui.button = noted
        driver.app._declare()
        del ui.button
    if panels and not driver.scene.overlay:
        footer = panels[-1][1].footer
        top, under = footer.y, []
        for key, rect in sorted(places.items(), key=lambda item: -item[1].bottom):
            if rect.x >= footer.x - 1 and rect.bottom > top - 20:
                top = min(top, rect.y)
                under.append(key)
        if len(under) > MOST_BUTTONS:
            yield f"{len(under)} buttons under the panel: {under}"


def press(driver, key, mod=0):
    driver.app._take([pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="")])
    driver.glance()


def tab_faults(driver):
    ui, memory = driver.app.ui, driver.scene.memory
    unreached = {key for key, control in ui.controls.items() if control.focusable} - {memory.focus}
    offsets = [(scroll, scroll.offset) for scroll in memory.scrolls.values()]
    press(driver, pygame.K_TAB)
    if ui.focused and not shows_focus(driver):
        yield f"the focus on {memory.focus} cannot be seen"
    for _ in range(len(ui.controls) * 3):
        unreached.discard(memory.focus)
        if not unreached:
            break
        dispatch.handle(ui, pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, unicode=""))
    if unreached:
        yield f"Tab never reaches {unreached}"
    for scroll, offset in offsets:
        scroll.offset = offset
    driver.glance()


def leaving_faults(driver):
    """The scene is put back afterwards, for its tour to go on."""
    app, scene, stack = driver.app, driver.scene, list(driver.app.scenes)
    if not any(key.startswith(f"keys.{scene.keys}.") for key in catalogue.entries("en")):
        yield "it has no key list"
    if not isinstance(scene, KeyList):
        press(driver, pygame.K_F1)
        if not isinstance(app.scene, KeyList):
            yield "F1 does nothing"
        app.return_to(scene)
    press(driver, pygame.K_q if isinstance(scene, ProjectorScene) else pygame.K_ESCAPE)
    if app.scene is scene and app.running:
        yield "Esc does not leave"
    if isinstance(scene, ProjectorScene):
        scene.enter()
    app.scenes[:], app.running = stack, True


def shows_focus(driver):
    """Whether the ring is painted just above the middle of the focused control."""
    ui = driver.app.ui
    edge = pygame.FRect(ui.focused.rect.midtop + pygame.Vector2(0, -6), (2, 6))
    ui.painter.finish()
    area = ui.px_rect(edge).clip(ui.surface.get_rect())
    return any(
        ui.surface.get_at((area.x, y)) == pygame.Color(ui.colours.focus) for y in range(area.top, area.bottom)
    )


def shortening(monkeypatch):
    """Collects what is cut short with an ellipsis. A user's own words may be."""
    cut, shortened = [], typeset.shortened

    def noted(text, *rest):
        if (result := shortened(text, *rest)) != text and HOUSE_NAME not in text:
            cut.append(f"{text!r} is cut to {result!r}")
        return result

    monkeypatch.setattr(typeset, "shortened", noted)
    return cut


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(("language", "colours"), [("en", "dark"), ("ja", "light")])
def test_every_screen_can_be_read_and_its_controls_lie_apart(tour, language, colours, monkeypatch):
    cut, faults = shortening(monkeypatch), []
    for name, driver in visit(tour, SMALLEST, language=language, theme=colours, text_size="largest"):
        found = (*button_faults(driver), *text_faults(driver), *control_faults(driver), *cut)
        faults += [f"{name}: {fault}" for fault in found]
        cut.clear()

    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def by_keyboard(tmp_path_factory):
    """One walk through all the tours: the faults found, and the kinds of scene met."""
    faults, tried, met = [], set(), set()
    with pytest.MonkeyPatch.context() as patch:
        for tour in TOURS:
            patch.setenv("NAGASHI_HOME", str(tmp_path_factory.mktemp(tour)))
            for name, driver in visit(tour, SMALLEST):
                kind = type(driver.scene)
                if (controls := (kind, *driver.controls)) not in tried:
                    faults += [f"{name}: {fault}" for fault in tab_faults(driver)]
                if kind not in met:
                    faults += [f"{name}: {fault}" for fault in leaving_faults(driver)]
                tried.add(controls)
                met.add(kind)
    return faults, met


def test_every_screen_works_by_keyboard(by_keyboard):
    faults, _ = by_keyboard

    assert not faults, "\n".join(faults)


def kinds_of(scene):
    ours = [kind for kind in scene.__subclasses__() if kind.__module__.startswith("nagashi.")]
    return {scene}.union(*map(kinds_of, ours))


def test_no_scene_is_missing_from_the_tours(by_keyboard):
    for module in pkgutil.walk_packages(nagashi.ui.__path__, "nagashi.ui."):
        import_module(module.name)
    _, met = by_keyboard

    # `Loading` looks and acts as `Working` does, and the others are only built upon.
    assert kinds_of(Scene) - met == {
        Scene,
        Dialog,
        TutorScene,
        AssignedScene,
        ProjectorScene,
        ReplayCommands,
        Loading,
    }


@pytest.mark.parametrize("name", ["dark", "light"])
def test_text_colours_stand_out_from_every_ground_that_a_pointer_or_a_mark_gives_them(name):
    colours = theme.palette(name)
    grounds = ("panel", "card", "raised", "gold_tint", "loss_tint", "plate")
    pairs = [(ink, ground) for ink in ("text", "muted", "gold", "gain", "loss") for ground in grounds]
    pairs += [("text", "hovered"), ("muted", "hovered"), ("on_gold", "gold_fill"), ("on_dealer", "dealer")]
    pairs += [("text", "felt_centre"), ("text", "felt_edge"), ("panel", "focus")]

    ratios = {pair: contrast(*(getattr(colours, role) for role in pair)) for pair in pairs}

    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < LEAST_CONTRAST} == {}
