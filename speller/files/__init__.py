"""Text as it is saved: decoding, streaming and writing it back."""
