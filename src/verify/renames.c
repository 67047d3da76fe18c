#include "verify/renames.h"

#include "base/checked.h"

/* Each row is a Python 2 name and its Python 3 name. */
static const char *const modules[][2] = {
    {"__builtin__", "builtins"},
    {"copy_reg", "copyreg"},
    {"cPickle", "pickle"},
    {"commands", "subprocess"},
    {"Queue", "queue"},
    {"SocketServer", "socketserver"},
    {"ConfigParser", "configparser"},
    {"repr", "reprlib"},
    {"tkFileDialog", "tkinter.filedialog"},
    {"FileDialog", "tkinter.filedialog"},
    {"tkSimpleDialog", "tkinter.simpledialog"},
    {"SimpleDialog", "tkinter.simpledialog"},
    {"tkColorChooser", "tkinter.colorchooser"},
    {"tkCommonDialog", "tkinter.commondialog"},
    {"Dialog", "tkinter.dialog"},
    {"Tkdnd", "tkinter.dnd"},
    {"tkFont", "tkinter.font"},
    {"tkMessageBox", "tkinter.messagebox"},
    {"ScrolledText", "tkinter.scrolledtext"},
    {"Tkconstants", "tkinter.constants"},
    {"Tix", "tkinter.tix"},
    {"ttk", "tkinter.ttk"},
    {"Tkinter", "tkinter"},
    {"markupbase", "_markupbase"},
    {"_winreg", "winreg"},
    {"thread", "_thread"},
    {"dummy_thread", "_dummy_thread"},
    {"dbhash", "dbm.bsd"},
    {"dumbdbm", "dbm.dumb"},
    {"dbm", "dbm.ndbm"},
    {"gdbm", "dbm.gnu"},
    {"anydbm", "dbm"},
    {"whichdb", "dbm"},
    {"xmlrpclib", "xmlrpc.client"},
    {"SimpleXMLRPCServer", "xmlrpc.server"},
    {"DocXMLRPCServer", "xmlrpc.server"},
    {"httplib", "http.client"},
    {"htmlentitydefs", "html.entities"},
    {"HTMLParser", "html.parser"},
    {"Cookie", "http.cookies"},
    {"cookielib", "http.cookiejar"},
    {"BaseHTTPServer", "http.server"},
    {"SimpleHTTPServer", "http.server"},
    {"CGIHTTPServer", "http.server"},
    {"test.test_support", "test.support"},
    {"urlparse", "urllib.parse"},
    {"robotparser", "urllib.robotparser"},
    {"urllib2", "urllib.request"},
    {"_abcoll", "collections.abc"},
    {"_elementtree", "xml.etree.ElementTree"},
    {"UserDict", "collections"},
    {"UserList", "collections"},
    {"UserString", "collections"},
    {"StringIO", "io"},
    {"cStringIO", "io"},
};

/* These come first. Where the new name is NULL, each of the old ones is kept. */
static const struct moved {
    const char *old_module, *old_names, *module, *name;
} moved[] = {
    {"__builtin__", "xrange", "builtins", "range"},
    {"__builtin__", "reduce", "functools", NULL},
    {"__builtin__", "intern", "sys", NULL},
    {"__builtin__", "unichr", "builtins", "chr"},
    {"__builtin__", "unicode basestring", "builtins", "str"},
    {"__builtin__", "long", "builtins", "int"},
    {"itertools", "izip", "builtins", "zip"},
    {"itertools", "imap", "builtins", "map"},
    {"itertools", "ifilter", "builtins", "filter"},
    {"itertools", "ifilterfalse", "itertools", "filterfalse"},
    {"itertools", "izip_longest", "itertools", "zip_longest"},
    {"UserDict", "IterableUserDict", "collections", "UserDict"},
    {"_socket", "fromfd", "socket", NULL},
    {"socket", "_socketobject", "socket", "SocketType"},
    {"_multiprocessing", "Connection", "multiprocessing.connection", NULL},
    {"multiprocessing.process", "Process", "multiprocessing.context", NULL},
    {"multiprocessing.forking", "Popen", "multiprocessing.popen_fork", NULL},
    {"multiprocessing", "AuthenticationError BufferTooShort ProcessError TimeoutError", "multiprocessing.context",
     NULL},
    {"urllib", "ContentTooShortError", "urllib.error", NULL},
    {"urllib", "getproxies pathname2url url2pathname urlcleanup urlopen urlretrieve", "urllib.request", NULL},
    {"urllib", "quote quote_plus unquote unquote_plus urlencode", "urllib.parse", NULL},
    {"urllib2", "HTTPError URLError", "urllib.error", NULL},
    {"exceptions", "StandardError", "builtins", "Exception"},
    {"exceptions",
     "ArithmeticError AssertionError AttributeError BaseException BufferError BytesWarning DeprecationWarning EOFError "
     "EnvironmentError Exception FloatingPointError FutureWarning GeneratorExit IOError ImportError ImportWarning "
     "IndentationError IndexError KeyError KeyboardInterrupt LookupError MemoryError NameError NotImplementedError "
     "OSError OverflowError PendingDeprecationWarning ReferenceError RuntimeError RuntimeWarning StopIteration "
     "SyntaxError SyntaxWarning SystemError SystemExit TabError TypeError UnboundLocalError UnicodeDecodeError "
     "UnicodeEncodeError UnicodeError UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning "
     "ZeroDivisionError",
     "builtins", NULL},
};

void rename_from_python_2(span *module, span *name) {
    for (size_t i = 0; i < COUNT_OF(moved); i++) {
        if (module->data[0] != moved[i].old_module[0] || !span_is(*module, moved[i].old_module) ||
            !span_among(*name, moved[i].old_names))
            continue;
        *module = span_of(moved[i].module);
        if (moved[i].name != NULL) *name = span_of(moved[i].name);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        if (module->data[0] != modules[i][0][0] || !span_is(*module, modules[i][0])) continue;
        *module = span_of(modules[i][1]);
        return;
    }
}
