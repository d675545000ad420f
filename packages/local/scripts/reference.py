"""Writes test/model/reference: what Hugging Face Transformers computes, for the engine to be held to.

Needs `pip install torch transformers`. Run `npm run format` afterwards.
"""

import json
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

OUT = Path(__file__).parent.parent / "test" / "model" / "reference"
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SYSTEM = "You are a tutor for young children. Use short words, and give one example."
QUESTION = "Why is the sky blue?"
TOKENS = 24

TINY = dict(
    vocab_size=24,
    hidden_size=16,
    intermediate_size=16,
    num_hidden_layers=2,
    num_attention_heads=4,
    num_key_value_heads=2,
)
LLAMA3_ROPE = dict(
    rope_type="llama3",
    rope_theta=100.0,
    factor=8.0,
    low_freq_factor=1.0,
    high_freq_factor=4.0,
    original_max_position_embeddings=32,
)
FAMILIES = {
    "llama": (torch.bfloat16, dict(head_dim=8, rope_parameters=LLAMA3_ROPE)),
    "qwen2": (torch.float16, dict(tie_word_embeddings=True)),
    "qwen3": (torch.float32, dict(head_dim=8)),
}


def reply():
    """The real model's greedy reply, and each token's distance from the prompt with no system."""
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": QUESTION}]
    full, bare = (
        tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
        for turns in (messages, messages[1:])
    )
    written = model.generate(torch.tensor([full]), max_new_tokens=TOKENS, do_sample=False)
    tokens = written[0, len(full) :].tolist()
    p, q = (
        model(torch.tensor([prompt + tokens[:-1]])).logits[0, -len(tokens) :].softmax(-1)
        for prompt in (full, bare)
    )
    weights = [round(weight, 5) for weight in ((p - q).abs().sum(-1) / 2).tolist()]
    text = tokenizer.decode(tokens)
    return dict(system=SYSTEM, question=QUESTION, input_tokens=len(full), text=text, weights=weights)


def family(name, dtype, settings):
    """A tiny model with random weights, and its logits after some tokens."""
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(name, **TINY, **settings))
    for parameter in model.parameters():
        parameter.normal_(std=0.5)
    model.to(dtype).save_pretrained(OUT / name, max_shard_size="16KB")
    (OUT / name / "generation_config.json").unlink()
    model = AutoModelForCausalLM.from_pretrained(OUT / name, dtype=torch.float32)
    tokens = torch.randint(TINY["vocab_size"], (150,)).tolist()
    logits = model(torch.tensor([tokens])).logits[0, -1]
    return dict(tokens=tokens, logits=[round(logit, 5) for logit in logits.tolist()])


with torch.no_grad():
    families = {name: family(name, *rest) for name, rest in FAMILIES.items()}
    (OUT / "expected.json").write_text(json.dumps(dict(reply=reply(), families=families)))
