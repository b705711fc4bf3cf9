//! The private copy of the user's project that a program runs in. Nothing in it leads back to the
//! user's files. It is no sandbox: a path in a built binary, or one that a program works out, is
//! beyond it.

mod budget;
mod cargo;
mod files;
mod left_out;
mod mentions;
mod mirror;
mod redirect;
mod rewrite;
mod root;
mod stamps;
mod text;
mod venv;
mod walk;

use std::cell::RefCell;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use budget::Budget;
use diagnosis::check::{Copied, Ending, Run};
use itertools::{Itertools, chain};
use left_out::LeftOut;
use mirror::Mirror;
use redirect::Redirect;
use rewrite::Rewriter;
use root::{Root, resolve};
use stamps::Stamps;

use crate::cli::ProgramOptions;
use crate::error::Error;

pub(super) struct PrivateCopy {
    root: Root,
    mirror: Mirror,
    left_out: LeftOut,
    words: Vec<OsString>,
    variables: Vec<(OsString, OsString)>,
    /// What the command names, as the user's paths.
    named: Vec<PathBuf>,
    stamps: RefCell<Stamps>,
}

impl PrivateCopy {
    /// Makes it inside `scratch`, for the command of these `words` and the user's `inputs`.
    pub fn new(
        scratch: &Path,
        words: &[OsString],
        options: &ProgramOptions,
        inputs: &[PathBuf],
    ) -> Result<Self, Error> {
        let root = Root::find(options.root.as_deref())?;
        let is_unfit =
            |name: &PathBuf| name.has_root() || name.file_name().is_none() || name.is_dir();
        if options.input_file.as_ref().is_some_and(is_unfit) {
            return Err(Error::Usage(
                "--input-file: give a file's name relative to the current folder".to_owned(),
            ));
        }
        let mirror = Mirror { base: scratch.join("copy") };
        let inputs = chain!(inputs.iter().filter(|path| path.is_file()), &options.input_file);
        let inputs = inputs.map(|path| root.here.join(path)).collect_vec();
        let mentions = mentions::find(words, &root.here);
        let builds = cargo::chosen_folders(&root.here, mentions.iter().map(|it| it.path.as_path()));
        let outsiders = chain!(&inputs, &builds).filter(|path| {
            !resolve(path).starts_with(&root.path) && !root.is_too_wide(&resolve(path))
        });
        let outsiders = outsiders.flat_map(|it| [it.clone(), resolve(it)]).unique().collect_vec();
        let redirect = Redirect { root: &root, mirror: &mirror, outsiders: &outsiders };

        let implied = mentions::implied(words, &mentions, &root.here);
        let named = chain!(
            mentions.iter().filter_map(|mention| redirect.original(mention)),
            implied.iter().filter_map(|file| root.enter(file)),
        );
        let named = named.collect_vec();
        let active_venv = env::var_os("VIRTUAL_ENV").and_then(|it| root.enter(Path::new(&it)));
        let active_venv = active_venv.filter(|_| !root.is_wide());
        let first = chain!(named.clone(), inputs, active_venv).collect_vec();
        let rewriter = Rewriter::new(&root, &mirror, &first, &outsiders);
        let budget = Budget::new(options.copy_limit);
        let left_out = walk::fill(&root, &mirror, &rewriter, scratch, &first, budget)?;

        let words = mentions::replace(words, &mentions, |mention| redirect.path(mention));
        // Of two values for one name, the later counts.
        let mut variables = redirect.variables(&left_out);
        variables.extend(cargo::confine(&root.here, &mirror).map_err(Error::Scratch)?);
        Ok(Self { root, mirror, left_out, words, variables, named, stamps: RefCell::default() })
    }

    /// The command, with its paths pointing at the copy.
    pub fn words(&self) -> &[OsString] {
        &self.words
    }

    pub fn variables(&self) -> impl Iterator<Item = (&OsStr, &OsStr)> {
        self.variables.iter().map(|(name, value)| (name.as_os_str(), value.as_os_str()))
    }

    pub fn working_folder(&self) -> PathBuf {
        self.mirror.place(&self.root.here)
    }

    /// The place in the copy of a `path`, which may be the user's or already the copy's.
    pub fn place(&self, path: &Path) -> PathBuf {
        let path = resolve(&self.root.here.join(path));
        if path.starts_with(&self.mirror.base) { path } else { self.mirror.place(&path) }
    }

    pub fn has(&self, path: &Path) -> bool {
        self.place(path).is_file()
    }

    pub fn sources(&self) -> Vec<PathBuf> {
        let files = self.named.iter().filter(|path| self.has(path));
        files.unique_by(|path| resolve(path)).cloned().collect()
    }

    pub fn copied(&self) -> Copied {
        let name = |path: &Path| path.to_string_lossy().into_owned();
        let only_whole = self.root.is_sifted.then(|| name(&self.root.here));
        Copied { root: name(&self.root.path), only_whole }
    }

    pub fn hints(&self) -> Vec<String> {
        self.left_out.hints(&self.root)
    }

    pub fn put(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let written = self.write(&self.place(path), bytes);
        written.map_err(|error| Error::Copy { name: path.display().to_string(), error })
    }

    /// As a new file, since the program may have put a link in its place.
    fn write(&self, place: &Path, bytes: &[u8]) -> io::Result<()> {
        let (folder, name) =
            place.parent().zip(place.file_name()).ok_or(io::ErrorKind::NotFound)?;
        let folder = resolve(folder);
        if !folder.starts_with(&self.mirror.base) {
            return Err(io::Error::other("the program has linked its folder to one outside"));
        }
        let place = folder.join(name);
        let old = place.symlink_metadata().ok().filter(|about| about.is_file());
        let is_as_long = old.as_ref().is_some_and(|old| old.len() == bytes.len() as u64);
        if is_as_long && fs::read(&place).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        let _ = fs::remove_file(&place);
        let mut file = File::create_new(&place)?;
        file.write_all(bytes)?;
        self.stamps.borrow_mut().put_ahead(place, &file)?;
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))
    }

    /// Takes the copy's traces out of a run's output, and readies the copy for the next run.
    pub fn tidy(&self, run: &mut Run, started: SystemTime) {
        run.stderr = stamps::without_warnings(&run.stderr);
        for text in chain!([&mut run.stdout, &mut run.stderr], &mut run.blamed_lines) {
            *text = self.mirror.restore(text, &self.root.path);
        }
        if run.ending == Ending::Finished {
            self.stamps.borrow_mut().put_back(started);
        }
    }
}
