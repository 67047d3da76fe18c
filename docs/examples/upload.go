// An HTTP service that scans each body that is posted to it, and answers with the report as JSON.
//
//	go build upload.go && ./upload 127.0.0.1:8080
//	curl --data-binary @model.pt 127.0.0.1:8080
package main

/*
#cgo pkg-config: --static tongs
#include <stdlib.h>
#include <tongs.h>
extern bool readBody(void *user, void *into, size_t capacity, size_t *size);
extern bool writeReply(void *user, void *data, size_t size);
*/
import "C"

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"runtime/cgo"
	"time"
	"unsafe"
)

const timeout = time.Minute

var folder, label = C.CString(os.TempDir()), C.CString("upload")

type exchange struct {
	body  io.Reader
	reply io.Writer
}

func exchangeOf(user unsafe.Pointer) exchange { return (*cgo.Handle)(user).Value().(exchange) }

//export readBody
func readBody(user, into unsafe.Pointer, capacity C.size_t, size *C.size_t) C.bool {
	n, err := io.ReadAtLeast(exchangeOf(user).body, unsafe.Slice((*byte)(into), capacity), 1)
	*size = C.size_t(n)
	return err == nil || err == io.EOF // a body that is cut short gives another error
}

//export writeReply
func writeReply(user, data unsafe.Pointer, size C.size_t) C.bool {
	_, err := exchangeOf(user).reply.Write(unsafe.Slice((*byte)(data), size))
	return err == nil
}

func scan(reply http.ResponseWriter, request *http.Request) {
	// C may not be given a struct that points into Go's memory, so the handle lies in C's.
	handle := cgo.NewHandle(exchange{request.Body, reply})
	defer handle.Delete()
	user := C.malloc(C.size_t(unsafe.Sizeof(handle)))
	defer C.free(user)
	*(*cgo.Handle)(user) = handle

	options := C.tongs_options{
		struct_size:      C.sizeof_tongs_options,
		max_memory:       256 << 20,
		max_stream:       8 << 30,
		timeout_ms:       C.uint64_t(timeout.Milliseconds()),
		temporary_folder: folder,
	}
	body := C.tongs_stream{user: user, read: (*[0]byte)(C.readBody)}
	var report *C.tongs_report
	var failure C.tongs_error
	if C.tongs_scan_stream(&body, &options, &report, &failure) != C.TONGS_OK {
		http.Error(reply, C.GoString(&failure.cause[0]), http.StatusInternalServerError)
		return
	}
	defer C.tongs_report_free(report)

	reply.Header().Set("Content-Type", "application/json")
	if C.tongs_report_verdict(report) != C.TONGS_SAFE {
		reply.WriteHeader(http.StatusUnprocessableEntity)
	}
	output := C.tongs_output{user: user, write: (*[0]byte)(C.writeReply)}
	C.tongs_write_json(&C.tongs_scan_result{path: label, report: report}, 1, &output, nil)
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: upload HOST:PORT")
	}
	listener, err := net.Listen("tcp", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("listening on", listener.Addr())
	// The deadline of tongs cannot interrupt readBody, so the server has one too.
	server := http.Server{Handler: http.HandlerFunc(scan), ReadTimeout: timeout}
	log.Fatal(server.Serve(listener))
}
