"""WordForge's pictures, drawn at build time, and the host's files that replace them."""
