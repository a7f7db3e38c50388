//! Just enough of an HTTP server to misbehave in ways that a real one will not on request.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use serde_json::Value;

use super::Request;

pub enum Response {
    Whole { status: u16, header: Option<(&'static str, &'static str)>, body: String },
    Stream(Vec<Vec<u8>>, Then),
    Stall,
    Disconnect,
    CutShort,
}

/// What a server does once it has sent the pieces of a stream.
#[derive(Clone, Copy)]
pub enum Then {
    End,
    Stall,
    Disconnect,
    /// Sends the last piece again and again, until the client leaves.
    Repeat,
}

impl Response {
    pub fn json(status: u16, body: &Value) -> Self {
        Self::Whole { status, header: None, body: body.to_string() }
    }
}

/// Serves on a free port until the tests end, and gives its URL.
pub fn listen(answer: impl Fn(Request) -> Response + Send + Sync + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let answer = Arc::new(answer);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let answer = Arc::clone(&answer);
            thread::spawn(move || serve(stream, &*answer));
        }
    });
    url
}

fn serve(mut stream: TcpStream, answer: &dyn Fn(Request) -> Response) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut reader = BufReader::new(stream.try_clone()?);
    loop {
        match answer(read_request(&mut reader)?) {
            Response::Stream(pieces, then) => {
                let head = "content-type: text/event-stream\r\ntransfer-encoding: chunked";
                write!(stream, "HTTP/1.1 200 OK\r\n{head}\r\n\r\n")?;
                pieces.iter().try_for_each(|piece| write_chunk(&mut stream, piece))?;
                match then {
                    Then::End => write_chunk(&mut stream, b"")?,
                    Then::Stall => return reader.read_to_end(&mut Vec::new()).map(drop),
                    Then::Disconnect => return Ok(()),
                    Then::Repeat => loop {
                        write_chunk(&mut stream, pieces.last().unwrap())?;
                    },
                }
            }
            Response::Whole { status, header, body } => {
                let header = header.map(|(name, value)| format!("{name}: {value}\r\n"));
                let head = head(status, body.len(), &header.unwrap_or_default());
                stream.write_all(format!("{head}{body}").as_bytes())?;
            }
            Response::Stall => return reader.read_to_end(&mut Vec::new()).map(drop),
            Response::Disconnect => return Ok(()),
            Response::CutShort => return write!(stream, "{}{{\"id\":", head(200, 500, "")),
        }
    }
}

fn write_chunk(stream: &mut TcpStream, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(&[format!("{:x}\r\n", bytes.len()).as_bytes(), bytes, b"\r\n"].concat())
}

fn head(status: u16, length: usize, more: &str) -> String {
    let content = format!("content-type: application/json\r\ncontent-length: {length}");
    format!("HTTP/1.1 {status} Status\r\n{content}\r\n{more}\r\n")
}

fn read_request(reader: &mut impl BufRead) -> io::Result<Request> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if reader.read_until(b'\n', &mut head)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut parsed = httparse::Request::new(&mut headers);
    parsed.parse(&head).map_err(io::Error::other)?;
    let header = |h: &httparse::Header| {
        (h.name.to_lowercase(), String::from_utf8_lossy(h.value).into_owned())
    };
    let mut request = Request {
        path: parsed.path.unwrap_or_default().to_owned(),
        headers: parsed.headers.iter().map(header).collect(),
        ..Request::default()
    };
    let length = request.header("content-length").and_then(|length| length.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    request.body = if body.is_empty() { Value::Null } else { serde_json::from_slice(&body)? };
    Ok(request)
}
