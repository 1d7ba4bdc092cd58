import argparse
import os
import platform
import subprocess
import sys
import tempfile

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # software drawing

from tools.benchmark import bots, coach, frames, resources, screens

PARTS = {
    "launch": resources.launch,
    "frames": frames.steady,
    "stalls": frames.stalls,
    "games": frames.games,
    "screens": screens.opening,
    "replay": frames.replay,
    "review": frames.review,
    "idle": resources.idle,
    "memory": resources.memory,
    "simulate": bots.speed,
    "strength": bots.strength,
    "thinking": coach.speed,
    "released": coach.against_released,
    "majiang": coach.against_majiang,
    "random": coach.random_discards,
    "mistakes": coach.mistakes,
    "quiet": coach.quiet_turns,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    if len(names) == 1:
        _measure(names[0])
        return
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores", flush=True)
    for name in names:
        # Each in a new process, so that none finds another's caches warm or its memory taken.
        subprocess.run([sys.executable, "-m", "tools.benchmark", name], check=True)


def _measure(name: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["NAGASHI_HOME"] = home
        for line in PARTS[name]():
            print(f"{name:9}{line}", flush=True)


if __name__ == "__main__":
    main()
