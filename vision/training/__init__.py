"""Rebuilds the networks in gridsight_vision.networks from synthetic pictures; see docs/glyph-model.md."""
