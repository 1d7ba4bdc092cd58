"""Which control the pointer or a key reaches, and how the focus moves."""

import pygame
from pygame import Vector2

from nagashi.ui.kit import focus
from nagashi.ui.kit.controls import Control, Ui

WHEEL_STEP = 64
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


def key_at(scancode: int) -> int:
    """A hotkey that goes by the key's place, wherever the layout gives that key no other work."""
    return -scancode


def asks_for_fullscreen(event: pygame.Event) -> bool:
    """macOS keeps F11 for itself, so Alt+Enter does the same."""
    return bool(event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT))


def handle(ui: Ui, event: pygame.Event) -> bool:
    """Whether a control took the event. Positions are in pixels."""
    if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
        ui.pointer = Vector2(event.pos) / ui.scale
        ui.by_keyboard = False
    if event.type == pygame.KEYDOWN:
        return _key(ui, event)
    ui.widgets.handle(event)
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        _click(ui)
    elif event.type == pygame.MOUSEBUTTONUP:
        ui.dragging = None
    elif event.type == pygame.MOUSEMOTION and ui.dragging:
        ui.dragging(ui.pointer)
    elif event.type == pygame.MOUSEWHEEL:
        under = [scroll for scroll in ui.scrolls if scroll.rect.inflate(40, 0).collidepoint(ui.pointer)]
        for scroll in (under or ui.scrolls)[-1:]:
            scroll.move_to(scroll.offset - getattr(event, "precise_y", event.y) * WHEEL_STEP)
    return True


def _click(ui: Ui) -> None:
    control = next((c for c in reversed(ui.controls.values()) if c.contains(ui.pointer)), None)
    if control is None:
        if not ui.links.click(ui.pointer) and ui.on_empty_click:
            ui.on_empty_click()
        return
    if control.focusable:
        ui.memory.focus = control.key
    if control.drag:
        ui.dragging = control.drag
        control.drag(ui.pointer)
    elif control.command and not control.entry:
        control.command()


def _key(ui: Ui, event: pygame.Event) -> bool:
    key, control = event.key, ui.focused
    if control and control.entry and control.entry.composing:
        return True  # it is meant for the input method, and macOS sends it here as well
    if asks_for_fullscreen(event):
        return False
    dy = _ARROWS.get(key, (0, 0))[1]
    if dy and control and control.change_line and control.change_line(dy):
        return True
    leaves_entry = key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_RETURN, pygame.K_KP_ENTER)
    typing = control is not None and control.entry is not None
    if typing and not leaves_entry:
        ui.widgets.handle(event)
        return key not in (pygame.K_ESCAPE, pygame.K_F1)
    ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
    command = ui.hotkeys.get((key, ctrl)) or ui.hotkeys.get((key_at(getattr(event, "scancode", 0)), ctrl))
    if command and not typing:
        command()
    elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN) and ui.scrolls:
        scroll = (control and control.scroll) or ui.scrolls[0]
        scroll.move_to(scroll.offset + scroll.rect.h * (0.8 if key == pygame.K_PAGEDOWN else -0.8))
    elif control and key in CONFIRM_KEYS:
        ui.by_keyboard = True
        if control.command:
            control.command()
    elif control and (key in _ARROWS or key == pygame.K_TAB):
        _navigate(ui, control, key, backwards=bool(event.mod & pygame.KMOD_SHIFT))
    else:
        return False
    return True


def _navigate(ui: Ui, control: Control, key: int, backwards: bool) -> None:
    shown, ui.by_keyboard = ui.by_keyboard or control.entry is not None, True
    if not shown:
        return
    stops = [stop for stop in ui.controls.values() if stop.focusable]
    dx, dy = _ARROWS.get(key, (0, 0))
    bar = next((s for name, s in ui.memory.scrolls.items() if control.key == ("scroll", name)), None)
    if dx and control.nudge:
        control.nudge(dx)
    elif dy and bar:
        bar.move_to(bar.offset + dy * WHEEL_STEP)
    elif key == pygame.K_TAB:
        _focus_on(ui, stops[(stops.index(control) + (-1 if backwards else 1)) % len(stops)])
    else:
        # Within a list, its next row comes before anything that is nearer on screen.
        same_list = [stop for stop in stops if stop.scroll is control.scroll]
        in_view = [stop for stop in stops if not stop.scroll or stop.scroll.rect.colliderect(stop.rect)]
        bars = {("scroll", name) for name in ui.memory.scrolls}
        but_bars = [stop for stop in in_view if stop.key not in bars]
        for group in (same_list if control.scroll and dy else [], but_bars, in_view):
            if (index := focus.nearest(control.rect, [stop.rect for stop in group], (dx, dy))) is not None:
                _focus_on(ui, group[index])
                return


def _focus_on(ui: Ui, control: Control) -> None:
    ui.memory.focus = control.key
    if scroll := control.scroll:
        top = control.rect.y - scroll.rect.y + scroll.offset
        scroll.reveal(top - 60, top + control.rect.h + 60)
