"""Makes and judges the picture reader's weights. Run it as "./dev reader"; see docs/training.md."""
import argparse
from pathlib import Path

from evaluate import evaluate
from reference import write_reference
from sheet import write_sheet
from train import FIRST_SEED, train
from weights import write_weights

TOP = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev reader")
    parser.add_argument("task", choices=["train", "evaluate", "sheet"])
    parser.add_argument("--seed", type=int, default=0, help="of the first scene to judge or show")
    parser.add_argument("--count", type=int, default=500, help="of scenes to judge")
    parser.add_argument("--build", type=Path, default=TOP / "build", help="the build folder")
    options = parser.parse_args()
    folder = options.build / "reader" / options.task
    folder.mkdir(parents=True, exist_ok=True)
    if options.task == "train":
        nets = train(folder)
        write_weights(nets, TOP / "src/core/water/screenshot/weights.bin")
        write_reference(nets, TOP / "tests/water/screenshot/reference")
    elif options.task == "sheet":
        write_sheet(options.seed, folder / "sheet.jpg")
        print(folder / "sheet.jpg")
    elif options.seed + options.count > FIRST_SEED:
        parser.error(f"the scenes from {FIRST_SEED} on are trained on")
    else:
        evaluate(options.build / "src/solvent-cli",
                 range(options.seed, options.seed + options.count), folder)


if __name__ == "__main__":
    main()
