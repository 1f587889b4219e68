//! Reads files, folders and standard input into memory.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use kverdict::{Input, MAX_INPUT_BYTES};
use walkdir::WalkDir;

use crate::output::Failure;

const EXTENSIONS: [&str; 5] = ["json", "jsonl", "ndjson", "yaml", "yml"];

static STDIN_TAKEN: AtomicBool = AtomicBool::new(false);

/// Each file's name and content. Standard input has no name, so that its results equal a library's.
pub struct Files(Vec<(Option<String>, io::Result<Vec<u8>>)>);

impl Files {
    pub fn read(paths: &[PathBuf]) -> Result<Self, Failure> {
        let mut files = Self(Vec::new());
        if paths.is_empty() {
            if io::stdin().is_terminal() {
                return Err("no input: name a file, or pipe in the output of `kubectl get ... -o json`".into());
            }
            files.add_stdin()?;
        }
        for path in paths {
            match path {
                path if path == Path::new("-") => files.add_stdin()?,
                path if path.is_dir() => files.add_folder(path),
                path => files.add(path, read_file(path)),
            }
        }
        Ok(files)
    }

    /// The value of an option that may be absent.
    pub fn read_option(path: Option<&PathBuf>) -> Result<Option<Self>, Failure> {
        path.map(|path| Self::read(std::slice::from_ref(path))).transpose()
    }

    pub fn input(&self) -> Input<'_> {
        self.0.iter().fold(Input::new(), |input, file| match file {
            (Some(name), Ok(bytes)) => input.file(name, bytes),
            (None, Ok(bytes)) => input.bytes(bytes),
            (name, Err(cause)) => {
                input.unreadable_file(name.as_deref().unwrap_or("-"), format_args!("cannot be read: {cause}"))
            }
        })
    }

    fn add(&mut self, path: &Path, content: io::Result<Vec<u8>>) {
        self.0.push((Some(path.display().to_string()), content));
    }

    fn add_stdin(&mut self) -> Result<(), Failure> {
        if STDIN_TAKEN.swap(true, Ordering::Relaxed) {
            return Err("standard input can be read only once; name a file for the other input".into());
        }
        self.0.push((None, read_bounded(io::stdin(), 0)));
        Ok(())
    }

    /// Hidden entries are passed over, and so are blank files, which charts leave for unused templates.
    fn add_folder(&mut self, folder: &Path) {
        let before = self.0.len();
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        for entry in
            walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_manifest(entry.path()) => {
                    match read_file(entry.path()) {
                        Ok(bytes) if bytes.trim_ascii().is_empty() => {}
                        content => self.add(entry.path(), content),
                    }
                }
                Ok(_) => {}
                Err(error) => self.add(error.path().unwrap_or(folder), Err(io::Error::other(error.to_string()))),
            }
        }
        if self.0.len() == before {
            self.add(folder, Err(io::Error::other("the folder holds no JSON or YAML files")));
        }
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = std::fs::File::open(path)?;
    match usize::try_from(file.metadata()?.len()) {
        Ok(length @ ..=MAX_INPUT_BYTES) => read_bounded(file, length),
        _ => Err(io::Error::other("it is larger than 1 GiB; split it, as by namespace")),
    }
}

/// One byte past the limit is enough for kverdict to refuse a stream that would never end.
fn read_bounded(source: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn is_manifest(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
