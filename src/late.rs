//! Some views, such as My code, are not in the first download. `scripts/build` cuts all that is reached
//! only through a [`late!`] function out of the wasm, into a part that is loaded when it is first
//! needed. Any other build is one piece, and has everything from the start.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_LOADED: AtomicBool = AtomicBool::new(!cfg!(split));

/// Proof that the late part is there. Every late function asks for it, so none can be called too early.
#[derive(Clone, Copy)]
pub(crate) struct Loaded(());

impl Loaded {
    pub fn now() -> Option<Self> {
        IS_LOADED.load(Ordering::Relaxed).then_some(Self(()))
    }

    /// For the loader alone.
    pub fn at_last() -> Self {
        IS_LOADED.store(true, Ordering::Relaxed);
        Self(())
    }
}

/// Defines a function whose body is in the late part. It gains a first parameter, a [`Loaded`].
/// `$id` is two hexadecimal digits that no other has. The names are those that `wasm-split-cli` looks for.
macro_rules! late {
    ($id:literal, $(#[$attribute:meta])* $visibility:vis fn $name:ident $(<$lifetime:lifetime>)? ($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)? $body:block) => {
        $(#[$attribute])*
        #[cfg(not(split))]
        $visibility fn $name $(<$lifetime>)? (_: $crate::late::Loaded, $($argument: $type),*) $(-> $result)? $body

        $(#[$attribute])*
        #[cfg(split)]
        #[allow(unsafe_code, improper_ctypes, improper_ctypes_definitions, reason = "both ends are this function")]
        $visibility fn $name $(<$lifetime>)? (_: $crate::late::Loaded, $($argument: $type),*) $(-> $result)? {
            #[link(wasm_import_module = "__wasm_split_placeholder__")]
            unsafe extern "C" {
                #[link_name = concat!("__wasm_split_00late00_import_000000000000000000000000000000", $id)]
                safe fn imported $(<$lifetime>)? ($($argument: $type),*) $(-> $result)?;
            }
            #[unsafe(export_name = concat!("__wasm_split_00late00_export_000000000000000000000000000000", $id))]
            extern "C" fn exported $(<$lifetime>)? ($($argument: $type),*) $(-> $result)? $body

            imported($($argument),*)
        }
    };
}
pub(crate) use late;
