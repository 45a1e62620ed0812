//! Lets the RUN lines of a test share a run of the built-in assembler.
//!
//! Many tests assemble their statements for one target twice: for the listing, and with
//! `-filetype=null` for the errors. The messages are the same, since printing a listing adds none.
//! Many also do so for both wave sizes, which only some instructions depend on.

use std::sync::{Mutex, MutexGuard, PoisonError};

use amdlit_assembler::mc::{FileType, Options, Transcript};
use foldhash::HashMap;

/// The most that one test keeps for its later lines.
const MAX_KEPT_BYTES: usize = 16 << 20;

/// A call of the assembler that can share its work.
pub struct Request {
    pub options: Options,
    listing: Listing,
    one_wave_size: Key,
    any_wave_size: Key,
}

/// What calls must have in common to share a result. The options ask for no listing.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    OneWaveSize(Options),
    AnyWaveSize(Options),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listing {
    None,
    Plain,
    WithEncodings,
}

impl Request {
    /// `None` if the call cannot share its work, because it is wrong or makes a file.
    pub fn new(args: &[&str]) -> Option<Self> {
        let options = Options::parse(args).ok().filter(|options| options.output.is_none())?;
        let listing = match options.file_type {
            FileType::Object => return None,
            FileType::Null => Listing::None,
            FileType::Text if options.show_encoding => Listing::WithEncodings,
            FileType::Text => Listing::Plain,
        };
        let mut silent = options.clone();
        (silent.file_type, silent.show_encoding) = (FileType::Null, false);
        let any_wave_size = Key::AnyWaveSize(silent.without_wave_size());
        Some(Self { options, listing, one_wave_size: Key::OneWaveSize(silent), any_wave_size })
    }

    pub fn wants_listing(&self) -> bool {
        self.listing != Listing::None
    }
}

/// The calls that a script has yet to make, and what is kept for them.
#[derive(Default)]
pub struct Assemblies(Mutex<State>);

#[derive(Default)]
struct State {
    calls: HashMap<Key, Calls>,
    kept_bytes: usize,
}

/// The calls with one key.
#[derive(Default)]
struct Calls {
    /// How many are still to come, for each kind of [`Listing`].
    expected: [usize; 3],
    kept: Option<(Listing, Transcript)>,
}

impl Assemblies {
    /// Announces a call. Nothing is kept unless an announced call can use it.
    pub fn expect(&self, request: Request) {
        let calls = &mut self.lock().calls;
        for key in [request.one_wave_size, request.any_wave_size] {
            calls.entry(key).or_default().expected[request.listing as usize] += 1;
        }
    }

    /// Counts the call as made, and returns its result if an earlier one has left that.
    pub fn take(&self, request: &Request) -> Option<Transcript> {
        let (mut state, listing) = (self.lock(), request.listing);
        let result = state.take(&request.one_wave_size, listing);
        result.or(state.take(&request.any_wave_size, listing))
    }

    /// Keeps as much of a call's result as the calls to come can use.
    pub fn offer(&self, request: &Request, result: &Transcript) {
        let state = &mut *self.lock();
        let Request { one_wave_size, any_wave_size, .. } = request;
        let key = if result.holds_for_any_wave_size { any_wave_size } else { one_wave_size };
        let Some(calls) = state.calls.get_mut(key) else { return };
        let mut useful = [request.listing, Listing::None].into_iter();
        if let Some(listing) = useful.find(|&listing| calls.expected[listing as usize] > 0)
            && calls.kept.is_none()
            // This also leaves out a run that the limit on its listing has ended.
            && state.kept_bytes + size(result) <= MAX_KEPT_BYTES
        {
            let kept = copy(result, listing);
            state.kept_bytes += size(&kept);
            calls.kept = Some((listing, kept));
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn take(&mut self, key: &Key, wanted: Listing) -> Option<Transcript> {
        let calls = self.calls.get_mut(key)?;
        let expected = &mut calls.expected[wanted as usize];
        *expected = expected.saturating_sub(1);
        let (listing, kept) = calls.kept.as_ref()?;
        if wanted != Listing::None && wanted != *listing {
            return None;
        } else if calls.expected != [0; 3] {
            return Some(copy(kept, wanted));
        }
        let (_, mut kept) = calls.kept.take()?;
        self.kept_bytes -= size(&kept);
        if wanted == Listing::None {
            kept.output.clear();
        }
        Some(kept)
    }
}

fn size(result: &Transcript) -> usize {
    result.printed.len() + result.output.len() + result.messages.len()
}

fn copy(result: &Transcript, wanted: Listing) -> Transcript {
    if wanted == Listing::None { result.without_output() } else { result.clone() }
}

#[cfg(test)]
mod tests {
    use amdlit_assembler::mc;

    use super::*;
    use crate::tools::InMemory;

    fn request(line: &str) -> Request {
        Request::new(&Vec::from_iter(line.split(' '))).unwrap()
    }

    /// Which of the calls an earlier one serves. Each must get what it would have given itself.
    fn served<const N: usize>(source: &str, calls: [&str; N]) -> [bool; N] {
        let assemblies = Assemblies::default();
        calls.iter().for_each(|call| assemblies.expect(request(call)));
        let served = calls.map(request).map(|call| {
            let own = mc::run_apart(&call.options, &InMemory(source.as_bytes()));
            let Some(shared) = assemblies.take(&call) else {
                assemblies.offer(&call, &own);
                return false;
            };
            let parts = |it: Transcript| (it.printed, it.output, it.messages, it.failed);
            assert_eq!(parts(shared), parts(own), "{source}");
            true
        });
        assert_eq!(assemblies.lock().kept_bytes, 0);
        served
    }

    #[test]
    fn a_result_serves_the_calls_that_differ_only_in_wanting_no_listing() {
        let (first, errors) = ("-mcpu=gfx900 -show-encoding a", "-mcpu gfx900 a --filetype=null");
        let others = ["-mcpu=gfx900 a", "-mcpu=gfx906 a -filetype=null", "-mcpu=gfx900 b"];
        let calls = [first, others[0], others[1], others[2], first, errors];
        assert_eq!(served("s_nop 0\nwrong", calls), [false, false, false, false, true, true]);
    }

    #[test]
    fn a_result_serves_another_wave_size_only_if_nothing_depended_on_it() {
        let calls = [
            "-mcpu=gfx1100 -mattr=+wavefrontsize32,+real-true16",
            "-mcpu=gfx1100 -mattr=+real-true16 -mattr=+WavefrontSize64",
            "-mcpu=gfx1100 -mattr=+real-true16 -mattr=+WavefrontSize64 -filetype=null",
            "-mcpu=gfx1100 -mattr=+wavefrontsize64",
        ];
        assert_eq!(served("v_mov_b32 v0, vcc_lo\nwrong", calls), [false, true, true, false]);
        for source in [
            "v_cmp_eq_u32 vcc_lo, v0, v1",
            "v_cndmask_b32 v0, v1, v2",
            "v_add_co_u32 v0, s[0:1], v1, v2",
            "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v2",
            ".amd_kernel_code_t\n.end_amd_kernel_code_t",
        ] {
            assert_eq!(served(source, calls), [false, false, true, false], "{source}");
        }
    }

    #[test]
    fn a_refused_wave_size_gets_no_result_of_another() {
        let calls = ["-mcpu=gfx900", "-mcpu=gfx900 -mattr=-wavefrontsize64"];
        assert_eq!(served("s_nop 0", calls), [false, false]);
    }
}
