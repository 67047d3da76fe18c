#include "verify/dangerous.h"

#include "base/checked.h"

/* Python 2's spellings are here too, because some loaders rename them under any protocol. */

/* Everything in these modules and beneath them. */
static const char *const whole_modules[] = {
    "os posix nt sys subprocess commands popen2 _posixsubprocess _winapi winreg _winreg pty shutil tempfile glob",
    "runpy importlib _frozen_importlib _frozen_importlib_external imp _imp pkgutil zipimport code codeop marshal",
    "pickle cPickle _pickle shelve dbm anydbm sqlite3 _sqlite3 ctypes _ctypes cffi mmap fcntl signal _signal",
    "socket _socket ssl _ssl socketserver SocketServer httplib ftplib smtplib poplib imaplib telnetlib urllib2",
    "xmlrpc xmlrpclib requests httpx aiohttp urllib3 paramiko webbrowser antigravity asyncio multiprocessing",
    "pdb bdb timeit trace profile cProfile doctest pydoc py_compile compileall pip venv ensurepip setuptools",
    "distutils idlelib lib2to3 fileinput linecache http.client http.server urllib.request concurrent.futures",
    "logging.config logging.handlers torch.hub torch.utils.cpp_extension torch.utils.bottleneck numpy.f2py",
    "numpy.distutils numpy.ctypeslib",
};

static const char bytecode_types[] = "CodeType FunctionType LambdaType";

/* These names, and whatever is reached through them. */
static const struct names_in {
    const char *modules, *names;
} names[] = {
    {"builtins __builtin__ __builtins__",
     "eval exec execfile compile open file __import__ input raw_input breakpoint apply globals locals vars setattr "
     "delattr reload help exit quit"},
    {"io _io", "open open_code FileIO"},
    {"codecs gzip bz2 lzma tarfile", "open GzipFile BZ2File LZMAFile TarFile"},
    {"zipfile", "ZipFile PyZipFile"},
    {"urllib", "urlopen urlretrieve URLopener FancyURLopener"},
    {"operator _operator", "attrgetter methodcaller call"},
    {"types", bytecode_types},
    {"threading _thread thread", "Thread Timer start_new_thread start_new"},
    {"logging", "FileHandler basicConfig"},
    {"platform", "popen _syscmd_ver _syscmd_file"},
    {"uuid", "_get_command_stdout _popen"},
    {"atexit", "register"},
    {"pathlib.Path pathlib.PosixPath pathlib.WindowsPath",
     "open read_bytes read_text write_bytes write_text unlink rmdir mkdir touch chmod rename replace symlink_to"},
    {"torch torch.serialization torch.jit torch.jit._serialization torch.export",
     "load save _load _legacy_load from_file compile"},
    {"torch.package torch.package.package_importer", "PackageImporter"},
    {"torch.ops torch.classes", "load_library"},
    {"torch.fx.graph_module", "reduce_graph_module reduce_deploy_graph_module _exec_with_source _forward_from_src"},
    {"torch.utils.collect_env", "run run_and_read_all run_and_parse_first_match run_and_return_first_line"},
    {"numpy", "load save savez savez_compressed savetxt loadtxt genfromtxt fromfile"},
    {"numpy.testing numpy.testing._private.utils", "runstring"},
    {"pandas pandas.io.pickle", "read_pickle to_pickle eval"},
    {"joblib joblib.numpy_pickle", "load dump"},
    {"yaml", "load load_all unsafe_load full_load"},
};

/* Many packages carry a copy of dill or cloudpickle, as `ray.cloudpickle.cloudpickle_fast`, so these two are known by
 * the last step of their module alone. */
static const struct pickler {
    const char *modules, *names;
    const char *type_lookup; /* the function that gives a built-in type by its name */
} picklers[] = {
    {"dill _dill", "load loads _create_code _create_function _unmarshal _create_filehandle _eval_repr", "_load_type"},
    {"cloudpickle cloudpickle_fast _cloudpickle",
     "load loads _make_function _make_skel_func _fill_function _function_setstate", "_builtin_type"},
};

static const char roads_to_anything[] = "__globals__ __builtins__ __import__ __subclasses__ __loader__ __code__";

enum { DEEPEST_MODULE = 4 };

static bool starts_dangerously(span dotted) {
    span rest = dotted;
    for (int depth = 0; depth < DEEPEST_MODULE; depth++) {
        span_cut(&rest, '.');
        if (rest.size == 0) return false;
        span module = span_head(dotted, dotted.size - rest.size - 1), after = rest, name = span_cut(&after, '.');
        for (size_t i = 0; i < COUNT_OF(whole_modules); i++)
            if (span_among(module, whole_modules[i])) return true;
        for (size_t i = 0; i < COUNT_OF(names); i++)
            if (span_among(module, names[i].modules) && span_among(name, names[i].names)) return true;
    }
    return false;
}

/* Whether some step of the name is a dangerous function of a pickler, or its lookup if `wants_lookup`. */
static bool passes_through_pickler(span dotted, bool wants_lookup) {
    span module = span_cut(&dotted, '.');
    while (dotted.size > 0) {
        span name = span_cut(&dotted, '.');
        for (const struct pickler *p = picklers; p < picklers + COUNT_OF(picklers); p++)
            if (span_among(module, p->modules) && span_among(name, wants_lookup ? p->type_lookup : p->names))
                return true;
        module = name;
    }
    return false;
}

bool call_is_dangerous(span full, span first_argument) {
    return span_among(first_argument, bytecode_types) && passes_through_pickler(full, true);
}

bool name_is_dangerous(span full, size_t module_size) {
    if (starts_dangerously(full)) return true;
    /* Python source that starts with `import` reads as INST of a module with a space in it, which is none. */
    if (memchr(full.data, ' ', module_size) != NULL) return false;
    if (passes_through_pickler(full, false)) return true;
    /* A dotted name walks attributes, so any module that imports `os` leads to it. */
    for (span tail = span_after(full, module_size + 1); tail.size > 0;)
        if (starts_dangerously(tail) || span_among(span_cut(&tail, '.'), roads_to_anything)) return true;
    return false;
}
