"""What transformers' Trainer leaves in a checkpoint, and whole models."""

import os
import subprocess
from typing import Any

import torch
import transformers

from saving import FOR_MODELS, LibraryTest, with_torch

TINY = {"vocab_size": 16, "hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
WIDE = {**TINY, "intermediate_size": 8}
EXAMPLES = [{"input_ids": [1, 2, 3], "labels": [1, 2, 3]}] * 2


def t5() -> Any:
    config = transformers.T5Config(**TINY, d_kv=4, d_ff=8, decoder_start_token_id=0)
    return transformers.T5ForConditionalGeneration(config)


def gpt2() -> Any:
    return transformers.GPT2LMHeadModel(transformers.GPT2Config(**TINY, n_positions=8))


class Trainer(LibraryTest):
    def check_checkpoint(self, trainer: Any) -> None:
        trainer.train()
        folder = self.folder / "checkpoint-1"
        self.check_safe_file(folder / "training_args.bin", "transformers", "accelerate")
        for name in ("rng_state.pth", "optimizer.pt", "scheduler.pt"):
            self.check_safe_file(folder / name)
        moments = trainer.optimizer.state_dict()["state"][0].values()
        self.check_arrays(folder / "optimizer.pt", filter(torch.is_tensor, moments))

    def test_a_checkpoint(self) -> None:
        arguments = transformers.TrainingArguments(self.folder, max_steps=1, use_cpu=True, disable_tqdm=True)
        self.check_checkpoint(transformers.Trainer(gpt2(), arguments, train_dataset=EXAMPLES))

    def test_a_checkpoint_of_seq2seq(self) -> None:
        arguments = transformers.Seq2SeqTrainingArguments(
            str(self.folder),
            max_steps=1,
            use_cpu=True,
            disable_tqdm=True,
            lr_scheduler_type="cosine",
            optim="adafactor",
            predict_with_generate=True,
            generation_config=transformers.GenerationConfig(max_length=4, decoder_start_token_id=0),
        )
        self.check_checkpoint(transformers.Seq2SeqTrainer(t5(), arguments, train_dataset=EXAMPLES))


class WholeModels(LibraryTest):
    def test_tiny_models(self) -> None:
        t = transformers
        models = {
            "bert": t.BertForSequenceClassification(t.BertConfig(**WIDE)),
            "roberta": t.RobertaForMaskedLM(t.RobertaConfig(**WIDE)),
            "distilbert": t.DistilBertForSequenceClassification(t.DistilBertConfig(**TINY, hidden_dim=8)),
            "gpt2": gpt2(),
            "t5": t5(),
            "bart": t.BartModel(t.BartConfig(vocab_size=16, d_model=16, encoder_layers=1, decoder_layers=1)),
            "llama": t.LlamaForCausalLM(t.LlamaConfig(**WIDE)),
            "qwen2": t.Qwen2ForCausalLM(t.Qwen2Config(**WIDE, num_key_value_heads=2)),
            "vit": t.ViTForImageClassification(t.ViTConfig(**WIDE, image_size=8, patch_size=4)),
        }
        self.check_allowable(models, FOR_MODELS)
        for name, model in models.items():
            with self.subTest(name):
                self.check_weights(self.saved(model, with_torch), model.state_dict())

    def test_a_model_that_has_run(self) -> None:
        model = transformers.BertForSequenceClassification(transformers.BertConfig(**WIDE))
        model(torch.tensor([[1, 2]]), labels=torch.tensor([1])).loss.backward()
        self.check_allowable({"model": model}, FOR_MODELS)
        values = {"bundle": {"config": model.config, "weights": model.state_dict()}}
        self.check_safe(values, FOR_MODELS, "transformers")


class Publishing(LibraryTest):
    def test_from_pretrained_loads_shards_with_tied_weights(self) -> None:
        for model in (gpt2(), t5()):
            for tied in ("each", "once"):
                folder = self.folder / f"{type(model).__name__}-{tied}"
                flags = "--strict", "--max-shard-size=1K", f"--tied={tied}"
                call = [os.environ["TONGS"], "convert", *flags, self.saved(model.state_dict(), with_torch), folder]
                subprocess.run(call, check=True, capture_output=True)
                model.config.save_pretrained(folder)
                loaded, notes = type(model).from_pretrained(folder, output_loading_info=True)
                self.assertGreater(len(list(folder.glob("*.safetensors"))), 2)
                self.assertFalse(any(notes.values()), notes)
                self.assertIs(loaded.get_output_embeddings().weight, loaded.get_input_embeddings().weight)
                torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=0, atol=0)
