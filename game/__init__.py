"""Démineur. `docs/architecture.md` has the map of these modules and a glossary."""
