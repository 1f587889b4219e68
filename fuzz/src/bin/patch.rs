//! A live object and a patch, of each type.
#![no_main]

use kverdict::{Input, PatchOptions, PatchType};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (live, patch) = kverdict_fuzz::halves(data);
    for patch_type in [PatchType::Merge, PatchType::Strategic, PatchType::Json] {
        let _ = kverdict::patch(&Input::new().bytes(live), &PatchOptions::new(patch_type, Input::new().bytes(patch)));
    }
});
