//! The real binary in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::support::BINARY;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub const RIGHT: &str = "\x1b[C";
pub const END: &str = "\x1b[F";

pub const BACKGROUND_QUERY: &str = "\x1b]11;?\x07";

pub struct Pty {
    /// Whether it tells its background, which is black, as soon as it reads the question.
    pub answers: bool,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    _home: TempDir,
}

impl Pty {
    /// `mazescope` at 80x24.
    pub fn start(args: &[&str]) -> Self {
        Self::command(&[&[BINARY], args].concat(), &[])
    }

    /// A shell script, in which `$0` is `mazescope`.
    pub fn shell(script: &str) -> Self {
        Self::command(&["sh", "-c", script, BINARY], &[])
    }

    /// Unless `env` says otherwise, it has a home folder of its own and no word on colours.
    pub fn command(words: &[&str], env: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        ["COLORTERM", "NO_COLOR", "XDG_STATE_HOME"]
            .into_iter()
            .for_each(|name| command.env_remove(name));
        command.env("HOME", home.path());
        command.env("TERM", "xterm-256color");
        command.cwd(home.path());
        env.iter()
            .for_each(|(name, value)| command.env(name, value));
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            answers: true,
            parser: vt100::Parser::default(),
            raw: Vec::new(),
            child,
            master: pair.master,
            keyboard,
            output,
            _home: home,
        }
    }

    pub fn text(&self) -> String {
        self.parser
            .screen()
            .rows(0, u16::MAX)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn keys(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Takes in what the program writes within `wait`, and says whether there was any.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(wait) else {
            return false;
        };
        self.parser.process(&bytes);
        let unread = self.raw.len().saturating_sub(BACKGROUND_QUERY.len() - 1);
        self.raw.extend(bytes);
        if self.answers && String::from_utf8_lossy(&self.raw[unread..]).contains(BACKGROUND_QUERY) {
            // The program may have ended since it asked.
            let _ = self.keyboard.write_all(b"\x1b]11;rgb:0000/0000/0000\x07");
        }
        true
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !done(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "waited in vain for {what}:\n{}",
                self.text()
            );
            self.read(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, wanted: &str) -> &mut Self {
        self.wait_until(wanted, |pty| pty.text().contains(wanted))
    }

    #[track_caller]
    pub fn is_sent(&mut self, wanted: &str) -> &mut Self {
        self.wait_until(&format!("{wanted:?}"), |pty| {
            String::from_utf8_lossy(&pty.raw).contains(wanted)
        })
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Sends a signal, by its name without `SIG`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -s {name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Whether the screen, the cursor, the mouse and the line discipline are as a shell expects them.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let is_cooked =
            format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        is_cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[track_caller]
    pub fn exits(&mut self) -> ExitStatus {
        self.wait_until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// Waits for the program to end, and checks that it gave the terminal back.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let status = self.exits();
        while self.read(Duration::from_secs(2)) {}
        assert!(
            self.is_restored(),
            "the terminal was not restored:\n{}",
            self.text()
        );
        status
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
