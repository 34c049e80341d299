"""The corpus builder: counts text, and turns counts into a prior."""
