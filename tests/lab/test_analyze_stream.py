"""`classlens analyze rtsp://...` against a real server."""

from urllib.parse import quote

from bench import PASSWORD, until


def test_a_stream_is_analysed_and_its_password_goes_nowhere(bench, mediamtx, close_up, cli, tmp_path):
    bench.rtsp_server(mediamtx)
    bench.publish(close_up, "front")
    place = f"127.0.0.1:{bench.rtsp_port}/front"
    results = []

    def analysed():
        results.append(cli("analyze", f"rtsp://viewer:{quote(PASSWORD, safe='')}@{place}", "--end", 3, "--out", "out"))
        return results[-1].returncode == 0

    until(analysed)
    assert "0:03, 1 student" in results[-1].stdout
    refused = cli("analyze", f"rtsp://viewer:wrong-word@{place}", "--out", "other")
    assert (refused.returncode, "refused the login" in refused.stderr, "wrong-word" in refused.stderr) == (
        2,
        True,
        False,
    )
    stored = (tmp_path / "out" / "lesson.json").read_text()
    assert place in stored
    assert "viewer" not in stored
