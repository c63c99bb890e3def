"""Streamlit pages. They draw what the library computes."""
