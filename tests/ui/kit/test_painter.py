from random import Random

import pygame
from pygame import FRect

from nagashi.engine.tiles import parse_tiles
from nagashi.ui.kit import theme
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.painter import Painter, Repainter

SIZE = (360, 225)


def random_drawing(random):
    rect = FRect(random.uniform(-100, 1400), random.uniform(-100, 900), 300, 200)
    colour, share = random.choice(["#ff0000", "#00ff00", "#3333ff"]), random.random()
    return random.choice(
        [
            lambda ui: ui.box(rect, colour, "#ffffff"),
            lambda ui: ui.fill(rect, colour),
            lambda ui: ui.veil(rect, colour, share),
            lambda ui: ui.glow(rect, share),
            lambda ui: ui.line([rect.topleft, rect.midright, rect.midbottom], colour, 9),
            lambda ui: ui.polygon([rect.topleft, rect.midright, rect.midbottom], colour),
            lambda ui: ui.text("Nagashi", rect.center, theme.TITLE, colour),
            lambda ui: ui.tile(parse_tiles("1z")[0], rect.center, 160),
            lambda ui: ui.stick(1000, rect.center, 300, 360 * share, share),
            lambda ui: ui.dim(),
        ]
    )


def painted(painter, drawings):
    ui = Canvas(painter, theme.palette("dark"))
    ui.felt(ui.bounds)
    for drawing in drawings:
        drawing(ui)
    return painter.surface


def repainted(repainter, drawings):
    repainter.begin()
    painted(repainter, drawings)
    return repainter.finish()


def test_painting_the_changes_gives_the_picture_that_painting_everything_gives(start):
    start()
    random, repainter = Random(1), Repainter(pygame.Surface(SIZE))
    drawings = [random_drawing(random) for _ in range(12)]
    for _ in range(300):
        taken = drawings.pop(random.randrange(len(drawings)))
        # One comes and one goes, or one changes its turn, or one is drawn twice.
        put = random.choice([random_drawing(random), random_drawing(random), taken, random.choice(drawings)])
        drawings.insert(random.randrange(len(drawings) + 1), put)

        repainted(repainter, drawings)

        whole = painted(Painter(pygame.Surface(SIZE)), drawings)
        assert pygame.image.tobytes(repainter.surface, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_what_has_not_changed_is_left_alone(start):
    start()
    repainter = Repainter(pygame.Surface(SIZE))
    repainted(repainter, [])
    repainter.surface.set_at((0, 0), "magenta")

    assert not repainted(repainter, [])
    assert repainted(repainter, [lambda ui: ui.disc(ui.bounds.center, 40, "#ffffff")])
    assert repainter.surface.get_at((0, 0)) == pygame.Color("magenta")


def test_a_window_that_was_covered_is_painted_again(start):
    driver = start()
    driver.app.ui.surface.fill("black")
    assert driver.stale_pixels() > 1000

    driver.app.ui.surface.fill("black")
    driver.post(pygame.WINDOWEXPOSED)

    assert driver.stale_pixels() == 0


def test_going_fullscreen_at_the_same_size_shows_no_blank_frame(start):
    driver = start()
    driver.app.window.size = pygame.display.get_desktop_sizes()[0]
    driver.tick()
    driver.tick()

    driver.post(pygame.KEYDOWN, key=pygame.K_F11, mod=0, unicode="")

    assert driver.stale_pixels() == 0


def test_a_part_is_drawn_anew_only_when_its_facts_change(start):
    start()
    repainter, drawn, frames = Repainter(pygame.Surface(SIZE)), [], []
    ui = Canvas(repainter, theme.palette("dark"))

    def word(ui, text):
        drawn.append(text)
        ui.text(text, (100, 100))

    for text in ("Pon", "Pon", "Kan"):
        repainter.begin()
        ui.part("word", word, text)
        frames.append(repainter.strokes)
    assert drawn == ["Pon", "Kan"]
    assert frames[0] == frames[1] != frames[2]
