"""WordForge: a roguelite fought by tracing words."""
