//! A TCP service that scans what each client sends, and answers with the report as JSON. It needs no crate.
//!
//!     rustc --edition 2021 upload.rs $(pkg-config --static --libs tongs) && ./upload 127.0.0.1:8080
//!     nc -N 127.0.0.1 8080 < model.pt

use std::ffi::{c_void, CString};
use std::io::{self, Write};
use std::net::{TcpListener, TcpStream};
use std::os::raw::{c_char, c_int};
use std::os::unix::{ffi::OsStrExt, io::AsRawFd};
use std::{env, mem, ptr, slice, thread};

/// `tongs_options`, in which zero selects each default.
#[repr(C)]
struct Options {
    struct_size: usize,
    flags: u64,
    max_memory: u64,
    other_limits: [u64; 7],
    pointers: [*const c_void; 6], // from the allocator to the progress callback
    events: u64,
    timeout_ms: u64,
    temporary_folder: *const c_char,
    max_stream: u64,
}

/// `tongs_scan_result`
#[repr(C)]
struct ScanResult {
    path: *const c_char,
    report: *const c_void,
    skip_reason: *const c_char,
}

/// `tongs_output`
#[repr(C)]
struct Output {
    user: *const c_void,
    write: unsafe extern "C" fn(*const c_void, *const u8, usize) -> bool,
}

extern "C" {
    fn tongs_scan_descriptor(fd: c_int, options: &Options, report: &mut *mut c_void, error: *mut c_void) -> c_int;
    fn tongs_write_json(results: &ScanResult, count: usize, output: &Output, error: *mut c_void) -> c_int;
    fn tongs_report_free(report: *mut c_void);
}

unsafe extern "C" fn write_reply(user: *const c_void, data: *const u8, size: usize) -> bool {
    let mut client = &*user.cast::<TcpStream>();
    client.write_all(slice::from_raw_parts(data, size)).is_ok()
}

/// tongs reads the socket until the client shuts down its side, or until the deadline.
fn scan(client: TcpStream) -> io::Result<()> {
    let folder = CString::new(env::temp_dir().as_os_str().as_bytes())?;
    let label = CString::new(client.peer_addr()?.to_string())?;
    let options = Options {
        struct_size: mem::size_of::<Options>(),
        max_memory: 256 << 20,
        max_stream: 8 << 30,
        timeout_ms: 60_000,
        temporary_folder: folder.as_ptr(),
        ..unsafe { mem::zeroed() }
    };
    let mut report = ptr::null_mut();
    let mut status = unsafe { tongs_scan_descriptor(client.as_raw_fd(), &options, &mut report, ptr::null_mut()) };
    if status == 0 {
        let result = ScanResult { path: label.as_ptr(), report, skip_reason: ptr::null() };
        let output = Output { user: ptr::addr_of!(client).cast(), write: write_reply };
        status = unsafe { tongs_write_json(&result, 1, &output, ptr::null_mut()) };
        unsafe { tongs_report_free(report) };
    }
    match status {
        0 => Ok(()),
        _ => Err(io::Error::new(io::ErrorKind::Other, format!("tongs gave the status {status}"))),
    }
}

fn main() -> io::Result<()> {
    let listener = TcpListener::bind(env::args().nth(1).expect("usage: upload HOST:PORT"))?;
    println!("listening on {}", listener.local_addr()?);
    for client in listener.incoming() {
        thread::spawn(move || client.and_then(scan).map_err(|error| eprintln!("upload: {error}")));
    }
    Ok(())
}
