//! The files of a folder that was dropped or chosen, each with its path.

use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = dungeonGameFolders, js_name = filesIn)]
    fn files_in(dropped: &DataTransfer, most: usize) -> Option<Promise>;
}

/// `None` unless a folder or several files were dropped. The list ends soon after `most`.
pub(crate) fn dropped(
    data: &DataTransfer,
    most: usize,
) -> Option<impl Future<Output = Option<Vec<(String, File)>>> + use<>> {
    let listed = JsFuture::from(files_in(data, most)?);
    Some(async move {
        let pairs: Array = listed.await.ok()?.unchecked_into();
        let read = |pair: JsValue| {
            let pair: Array = pair.unchecked_into();
            Some((pair.get(0).as_string()?, pair.get(1).unchecked_into()))
        };
        pairs.iter().map(read).collect()
    })
}

pub(crate) fn chosen(files: &FileList) -> Vec<(String, File)> {
    let with_path = |file: File| {
        let path = Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
        (path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), file)
    };
    (0..files.length()).filter_map(|index| files.get(index)).map(with_path).collect()
}
