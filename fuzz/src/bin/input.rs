//! Any bytes, as the input of every operation.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| kverdict_fuzz::run_every_operation(&kverdict::Input::new().bytes(data)));
