"""A PTZ camera on loopback, as ISAPI or as ONVIF: a real login, a lock-out, and moves that start and end late.

Run as a program it takes: protocol, port, password. `GET /state` tells a test what happened.
"""

import base64
import hashlib
import json
import re
import secrets
import sys
import threading
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import numpy as np

USER, REALM, TRIES = "viewer", "IP Camera", 5
START_S, MOVE_S, SHORT_DEG = 0.35, 0.3, 0.15
SKEW = timedelta(minutes=7)
SOAP = (
    '<s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope" xmlns:tt="http://www.onvif.org/ver10/schema" '
    'xmlns:ter="http://www.onvif.org/ver10/error"><s:Body>{}</s:Body></s:Envelope>'
)
SERVICES = {"device": "ver10/device/wsdl", "media": "ver10/media/wsdl", "ptz": "ver20/ptz/wsdl"}


class PtzServer(ThreadingHTTPServer):
    def __init__(self, protocol, port, password):
        super().__init__(("127.0.0.1", port), {"isapi": Isapi, "onvif": Onvif}[protocol])
        self.password, self.failures, self.moves, self.nonce = password, 0, [], secrets.token_hex(8)
        self.start, self.goal, self.ordered = np.array([0.0, 0, 1]), np.array([0.0, 0, 1]), 0.0
        self.address = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Clients get killed."""

    def position(self):
        step = self.goal - self.start
        step[0] = (step[0] + 180) % 360 - 180
        return (self.start + np.clip((time.time() - self.ordered - START_S) / MOVE_S, 0, 1) * step).tolist()

    def move(self, pan, tilt, zoom):
        self.start, self.goal = np.array(self.position()), np.array([pan - SHORT_DEG, tilt, zoom])
        self.ordered = time.time()
        self.moves.append([self.ordered, pan, tilt, zoom])

    def admits(self, right):
        self.failures += not right
        return right and self.failures < TRIES


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/state":
            self.reply(200, json.dumps({"failures": self.server.failures, "moves": self.server.moves}))
        else:
            self.answer(ElementTree.fromstring(body) if body else None)

    do_PUT = do_POST = do_GET

    def reply(self, status, text, **headers):
        self.send_response(status)
        for name, value in (
            {"Content-Length": len(text.encode()), "Content-Type": "application/xml"} | headers
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def md5(*parts):
    return hashlib.md5(":".join(parts).encode()).hexdigest()


class Isapi(Handler):
    def logged_in(self):
        said = {
            k: a or b for k, a, b in re.findall(r'(\w+)=(?:"([^"]*)"|([^,]*))', self.headers["Authorization"] or "")
        }
        if said.get("nonce") != self.server.nonce:
            return False
        secret, request = md5(USER, REALM, self.server.password), md5(self.command, self.path)
        return self.server.admits(
            said["response"] == md5(secret, said["nonce"], said["nc"], said["cnonce"], "auth", request)
        )

    def answer(self, body):
        def document(root, inside, status=200):
            self.reply(status, f'<{root} xmlns="http://www.isapi.org/ver20/XMLSchema">{inside}</{root}>')

        camera, request = self.server, (self.command, self.path.removeprefix("/ISAPI/PTZCtrl/channels/1"))
        if not self.logged_in():
            lock = "lock" if camera.failures >= TRIES else "unlock"
            challenge = {"WWW-Authenticate": f'Digest qop="auth", realm="{REALM}", nonce="{camera.nonce}"'}
            check = f"<userCheck><lockStatus>{lock}</lockStatus><unlockTime>1799</unlockTime></userCheck>"
            self.reply(401, check, **challenge)
        elif request == ("GET", "/ISAPI/System/deviceInfo"):
            document("DeviceInfo", "<model>Mock dome</model><firmwareVersion>V1</firmwareVersion>")
        elif request == ("GET", "/capabilities"):
            x, y, z = (
                f"<{n}Range><Min>{a}</Min><Max>{b}</Max></{n}Range>"
                for n, a, b in [("X", 0, 3600), ("Y", -150, 900), ("Z", 10, 250)]
            )
            turn = f"<AbsolutePanTiltPositionSpace>{x}{y}</AbsolutePanTiltPositionSpace>"
            document("PTZChanelCap", f"{turn}<AbsoluteZoomPositionSpace>{z}</AbsoluteZoomPositionSpace>")
        elif request == ("GET", "/status"):
            values = zip(("azimuth", "elevation", "absoluteZoom"), camera.position(), strict=True)
            inside = "".join(f"<{name}>{round(10 * value) % 3600}</{name}>" for name, value in values)
            document("PTZStatus", f"<AbsoluteHigh>{inside}</AbsoluteHigh>")
        elif request == ("PUT", "/absolute"):
            pan, tilt, zoom = (
                int(body.findtext(f".//{{*}}{name}")) for name in ("azimuth", "elevation", "absoluteZoom")
            )
            if fits := 0 <= pan <= 3600 and -150 <= tilt <= 900 and 10 <= zoom <= 250:
                camera.move(pan / 10, tilt / 10, zoom / 10)
            document(
                "ResponseStatus",
                f"<subStatusCode>{'ok' if fits else 'badParameters'}</subStatusCode>",
                200 if fits else 400,
            )
        else:
            self.reply(404, "")


class Onvif(Handler):
    """Its clock is wrong, it advertises an address that is not its own, and its MoveStatus is always IDLE."""

    def logged_in(self, envelope):
        user, digest, nonce, created = (
            envelope.findtext(f".//{{*}}{n}") for n in ("Username", "Password", "Nonce", "Created")
        )
        expected = hashlib.sha1(base64.b64decode(nonce) + created.encode() + self.server.password.encode()).digest()
        on_time = abs(datetime.fromisoformat(created) - datetime.now(UTC) - SKEW) < timedelta(seconds=20)
        return self.server.admits(user == USER and base64.b64decode(digest) == expected and on_time)

    def answer(self, envelope):
        request = envelope.find("{*}Body")[0]
        namespace, name = request.tag[1:].split("}")
        if name != "GetSystemDateAndTime" and not self.logged_in(envelope):
            subcode = "<s:Subcode><s:Value>ter:NotAuthorized</s:Value></s:Subcode>"
            code = f"<s:Code><s:Value>s:Sender</s:Value>{subcode}</s:Code>"
            self.reply(400, SOAP.format(f"<s:Fault>{code}<s:Reason><s:Text>No</s:Text></s:Reason></s:Fault>"))
        else:
            self.reply(
                200, SOAP.format(f'<{name}Response xmlns="{namespace}">{self.result(name, request)}</{name}Response>')
            )

    def result(self, name, request):
        def tt(**elements):
            return "".join(f"<tt:{tag}>{inside}</tt:{tag}>" for tag, inside in elements.items())

        if name == "AbsoluteMove":
            turn, zoom = request.find(".//{*}PanTilt"), request.find(".//{*}Zoom")
            self.server.move(180 * float(turn.get("x")), -52.5 * float(turn.get("y")), 1 + 24 * float(zoom.get("x")))
            return ""
        now, (pan, tilt, zoom) = datetime.now(UTC) + SKEW, self.server.position()
        utc = tt(
            Time=tt(Hour=now.hour, Minute=now.minute, Second=now.second),
            Date=tt(Year=now.year, Month=now.month, Day=now.day),
        )
        at = f'<tt:PanTilt x="{((pan + 180) % 360 - 180) / 180}" y="{-tilt / 52.5}"/><tt:Zoom x="{(zoom - 1) / 24}"/>'
        spaces = tt(
            AbsolutePanTiltPositionSpace=tt(
                URI="urn:PositionGenericSpace", XRange=tt(Min=-1, Max=1), YRange=tt(Min=-1, Max=1)
            ),
            AbsoluteZoomPositionSpace=tt(URI="urn:PositionGenericSpace", XRange=tt(Min=0, Max=1)),
        )
        services = "".join(
            f"<Service><Namespace>http://www.onvif.org/{space}</Namespace>"
            f"<XAddr>http://127.0.0.1:1/onvif/{path}</XAddr></Service>"
            for path, space in SERVICES.items()
        )
        configuration = (
            f'<tt:PTZConfiguration token="c">{tt(Name="c", UseCount=1, NodeToken="n")}</tt:PTZConfiguration>'
        )
        date = tt(DateTimeType="Manual", DaylightSavings="false", UTCDateTime=utc)
        about = "<Manufacturer>Mock</Manufacturer><Model>Mock dome</Model><FirmwareVersion>V1</FirmwareVersion>"
        return {
            "GetSystemDateAndTime": f"<SystemDateAndTime>{date}</SystemDateAndTime>",
            "GetDeviceInformation": about,
            "GetServices": services,
            "GetProfiles": f'<Profiles token="main">{tt(Name="main")}{configuration}</Profiles>',
            "GetConfigurationOptions": f"<PTZConfigurationOptions>{tt(Spaces=spaces)}</PTZConfigurationOptions>",
            "GetStatus": f"<PTZStatus>{tt(Position=at, MoveStatus=tt(PanTilt='IDLE', Zoom='IDLE'))}</PTZStatus>",
        }[name]


if __name__ == "__main__":
    PtzServer(sys.argv[1], int(sys.argv[2]), sys.argv[3]).serve_forever()
