from tools.harness.speech_server import SpeechServer

LOG = "15:DATA:|speak\r\n| (7)\n15:DATA:|Grün zieht.\r\n| (14)\n15:DATA:|.\r\n| (3)\n".encode()


def test_a_text_is_heard_once_however_much_of_it_was_logged_at_first(tmp_path):
    log = tmp_path / "speech-dispatcher.log"
    for written in range(len(LOG)):
        server = SpeechServer(tmp_path)
        log.write_bytes(LOG[:written])
        heard = server.listen()
        log.write_bytes(LOG)
        assert heard + server.listen() == "Grün zieht."
