"""An SMTP server on a free loopback port, which keeps what it is sent."""

from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.hosting.processes import free_port


class Mailbox:
    def __init__(self):
        self.mail, self.replies, self.port = [], {}, free_port()

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.replies.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.mail.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def to(self, user):
        return [message for message in self.mail if message["To"] == user.email]


@contextmanager
def mail_server():
    mailbox = Mailbox()
    server = Controller(mailbox, hostname="127.0.0.1", port=mailbox.port, ready_timeout=30)
    server.start()
    try:
        yield mailbox
    finally:
        server.stop()
