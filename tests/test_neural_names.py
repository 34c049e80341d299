"""Naming a neural prior, which needs neither the extra nor a model."""

import subprocess
import sys

import pytest

from speller import InputError, Prior


@pytest.mark.parametrize(
    ("name", "model", "base"),
    [
        ("neural", "answerdotai/ModernBERT-base", "english"),
        ("hf:some/model", "some/model", "english"),
        ("hf:some/model+medicine", "some/model", "medicine"),
    ],
)
def test_names(name, model, base):
    prior = Prior.load(name)
    assert prior.language_model == model
    assert prior.probability("aspirin") == Prior.load(base).probability("aspirin")
    assert Prior.load(base).language_model is None


def test_a_folder_is_a_model_only_if_it_has_weights(tmp_path, run):
    folder = tmp_path / "c++"
    folder.mkdir()
    (folder / "config.json").write_text("{}")
    (folder / "notes.txt").write_text("The zorblax is fast.\n" * 20)
    assert "language model" not in run("info", folder).stdout
    (folder / "model.safetensors").touch()
    assert Prior.load(folder).language_model == str(folder)
    assert Prior.load(f"{folder}+law").language_model == str(folder)


def test_saving_never_drops_the_language_model(tmp_path):
    with pytest.raises(InputError, match="language model"):
        Prior.load("neural+law").save(tmp_path / "law.prior")
    Prior.load("neural").update(["The zorblax is fast."]).save(tmp_path / "shop.prior")
    assert Prior.load(tmp_path / "shop.prior").language_model


def test_without_the_extra_the_error_says_what_to_install():
    program = "import sys; sys.modules['torch'] = None; from speller.cli import main; main()"
    command = [sys.executable, "-c", program, "correct", "--prior", "neural", "-t", "teh cat"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert 'pip install ".[neural]"' in result.stderr and result.stderr.count("\n") == 1
