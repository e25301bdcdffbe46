"""The command line: `python -m tools.voice render en`."""

import argparse
from pathlib import Path

from piggy_bank.speech.language import Language, languages
from tools.voice.check import check
from tools.voice.mix import check_mix
from tools.voice.render import render
from tools.voice.retake import retake


def main() -> None:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("language", choices=languages())
    shared.add_argument("--threads", type=int, default=1)
    listening = argparse.ArgumentParser(add_help=False, parents=[shared])
    listening.add_argument("--model", default="small", help="Whisper's size (default: small)")

    parser = argparse.ArgumentParser(prog="python -m tools.voice")
    add = parser.add_subparsers(dest="command", required=True).add_parser
    add("render", parents=[shared], help="render what has changed and remove stale clips")
    add("check", parents=[listening], help="fail unless Whisper hears every clip right")
    again = add("retake", parents=[listening], help="suggest takes for the clips that fail")
    again.add_argument("--near", action="store_true", help="and those not heard word for word")
    mix = add("mix", parents=[listening], help="record a whole game and check what is heard")
    mix.add_argument("executable", type=Path, help="such as dist/piggy-bank/piggy-bank")
    args = parser.parse_args()

    language = Language(args.language)
    match args.command:
        case "render":
            render(language, args.threads)
        case "check":
            raise SystemExit(not check(language, args.model, args.threads))
        case "retake":
            retake(language, args.model, args.threads, args.near)
        case "mix":
            command = [str(args.executable.absolute())]
            raise SystemExit(not check_mix(language, command, args.model, args.threads))


if __name__ == "__main__":
    main()
