"""A few steps of GRPO on a drill, small enough for one CPU core.

This shows that rollouts, tools, rewards and gradients are connected. It teaches the model nothing.
"""

import argparse
import tempfile
from typing import Any

import torch
from a320_bench.trl import Environment, training
from datasets import Dataset
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen2_5_chat_template

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ROLLOUTS = 4


def shown(request: str, tool: str, **arguments: object) -> list[dict[str, Any]]:
    call = {"type": "function", "function": {"name": tool, "arguments": arguments}}
    return [
        {"role": "user", "content": request},
        {"role": "assistant", "content": "", "tool_calls": [call]},
    ]


# So small a model calls a tool only after it has seen that done.
EXAMPLES = [
    *shown("You are the crew. Begin.", "read_ecam"),
    *shown("You are the crew. Wait.", "advance", seconds=5),
]


def good_calls(environments: list[Environment], **_: object) -> list[float]:
    """A little for each call that was accepted. Rollouts that all score 0 would give no gradient."""
    spent = [environment.episode.score()["spent"] for environment in environments]
    return [0.05 * (each["tool_calls"] - each["tool_errors"]) for each in spent]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3)
    steps = parser.parse_args().steps

    environments, rows = training(
        "elec-generator-a",
        seeds=range(steps),
        split="dev",
        instructions={"name": "short", "text": "Answer only with tool calls."},
        only_tools=["read_ecam", "advance", "report_done"],
    )
    for row in rows:
        row["prompt"][1:1] = EXAMPLES

    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    # The model's own template has no place for tools, and this one has the same turn markers.
    tokenizer.chat_template = qwen2_5_chat_template
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    # Training only the last layer spares most of the backward pass.
    model.requires_grad_(False)
    trained = model.model.layers[-1].requires_grad_(True)
    before = torch.nn.utils.parameters_to_vector(trained.parameters()).detach()

    with tempfile.TemporaryDirectory() as folder:
        config = GRPOConfig(
            output_dir=folder,
            max_steps=steps,
            num_generations=ROLLOUTS,
            per_device_train_batch_size=ROLLOUTS,
            max_completion_length=128,
            max_tool_calling_iterations=1,
            learning_rate=1e-5,
            use_cpu=True,
            bf16=False,
            gradient_checkpointing=False,
            logging_steps=1,
            save_strategy="no",
            report_to="none",
        )
        GRPOTrainer(
            model=model,
            processing_class=tokenizer,
            args=config,
            train_dataset=Dataset.from_list(rows),
            environment_factory=environments,
            reward_funcs=good_calls,
        ).train()

    moved = torch.nn.utils.parameters_to_vector(trained.parameters()).detach() - before
    print(f"{steps} steps changed {moved.count_nonzero():,} of {moved.numel():,} trained weights.")


if __name__ == "__main__":
    main()
