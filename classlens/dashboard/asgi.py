"""What the server runs: the Streamlit script, the films beside it, and the password in front of both."""

import os
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route

from classlens.dashboard.films import stream_film
from classlens.dashboard.password import VARIABLE, Password

app = st.App(
    Path(__file__).with_name("app.py"),
    routes=[Route("/film/{token}", stream_film)],
    middleware=[Middleware(Password, os.environ[VARIABLE])] if os.environ.get(VARIABLE) else [],
)
