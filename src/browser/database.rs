//! One `IndexedDB` store of texts and bytes under string keys.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::window;

const STORE: &str = "records";
/// Some browsers never answer a request to open, and the page must not wait for ever.
const PATIENCE_MS: i32 = 3_000;

#[derive(Clone)]
pub(crate) struct Database(IdbDatabase);

pub(crate) enum Write {
    Put(String, JsValue),
    /// All keys that begin so.
    Clear(String),
}

fn under(prefix: &str) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())
}

async fn result_of(request: &IdbRequest, patience: Option<i32>) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
        patience.map(|delay| window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, delay));
    });
    JsFuture::from(settled).await?;
    request.error()?.map_or_else(|| request.result(), |error| Err(error.into()))
}

impl Database {
    pub async fn open(name: &str) -> Result<Self, JsValue> {
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(name, 1)?;
        let upgrading = request.clone();
        let create = Closure::once_into_js(move || {
            upgrading.result()?.unchecked_into::<IdbDatabase>().create_object_store(STORE)
        });
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        Ok(Self(result_of(&request, Some(PATIENCE_MS)).await?.unchecked_into()))
    }

    fn store(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        self.0.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE)
    }

    /// For each prefix, the rest of each key that has it, and its value. All are read at one moment.
    pub async fn read(&self, prefixes: &[&str]) -> Result<Vec<Vec<(String, JsValue)>>, JsValue> {
        let store = self.store(IdbTransactionMode::Readonly)?;
        let mut requests = Vec::new();
        for prefix in prefixes {
            let range = under(prefix)?;
            requests.push((
                prefix.len(),
                store.get_all_keys_with_key(&range)?,
                store.get_all_with_key(&range)?,
            ));
        }
        // Requests finish in order.
        if let Some((_, _, last)) = requests.last() {
            result_of(last, None).await?;
        }
        let entries = |(skip, keys, values): &(usize, IdbRequest, IdbRequest)| {
            let [keys, values]: [Array; 2] =
                [keys.result()?.unchecked_into(), values.result()?.unchecked_into()];
            Ok(keys
                .iter()
                .zip(values)
                .filter_map(|(key, value)| Some((key.as_string()?.split_off(*skip), value)))
                .collect())
        };
        requests.iter().map(entries).collect()
    }

    /// Starts all the writes at once; they land together or not at all.
    pub fn write(&self, writes: impl IntoIterator<Item = Write>) -> Result<JsFuture, JsValue> {
        let store = self.store(IdbTransactionMode::Readwrite)?;
        let transaction = store.transaction();
        for write in writes {
            let request = match write {
                Write::Put(key, value) => store.put_with_key(&value, &key.into()),
                Write::Clear(prefix) => under(&prefix).and_then(|range| store.delete(&range)),
            };
            request.inspect_err(|_| _ = transaction.abort())?;
        }
        // An explicit commit lets the write land even if the page is closed straight after.
        if let Ok(commit) = Reflect::get(&transaction, &"commit".into())?.dyn_into::<Function>() {
            commit.call0(&transaction)?;
        }
        Ok(JsFuture::from(Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        })))
    }
}
