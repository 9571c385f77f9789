//! A shell in a folder of its own, with the program on its path and the samples in `tests/samples`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Shell {
    pub fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        fs::create_dir_all(shell.path("tests/samples")).unwrap();
        for sample in fs::read_dir(root().join("tests/samples")).unwrap().map(Result::unwrap) {
            fs::copy(sample.path(), shell.path("tests/samples").join(sample.file_name())).unwrap();
        }
        shell
    }

    /// A shell whose folder has the file `in.pgn`.
    pub fn with(pgn: impl AsRef<[u8]>) -> Self {
        let shell = Self::new();
        shell.write("in.pgn", pgn);
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, hidden ones too, sorted and without the samples.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != "tests");
        names.sort();
        names
    }

    pub fn command(&self, script: &str) -> Command {
        // `make test-command` names the folders of the Python and the npm package's commands.
        let own = Path::new(env!("CARGO_BIN_EXE_movetext")).parent().unwrap();
        let programs = env::var_os("MOVETEXT_PROGRAMS").map_or(own.into(), PathBuf::from);
        assert!(programs.join("movetext").exists());
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()));
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn run(&self, script: &str) -> Ran {
        let output = self.command(script).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// The output of a script that must succeed with nothing on standard error.
    #[track_caller]
    pub fn output(&self, script: &str) -> String {
        let ran = self.run(script);
        assert_eq!((ran.status, &*ran.err), (0, ""), "{script}: {ran:?}");
        ran.out
    }

    #[track_caller]
    pub fn fails(&self, script: &str, status: i32, message: &str) -> Ran {
        let ran = self.run(script);
        assert!(ran.status == status && ran.err.contains(message), "{script}: {ran:?}");
        ran
    }
}
