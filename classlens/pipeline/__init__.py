"""The jobs that join the stages."""
