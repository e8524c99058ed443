package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"testing"
	"testing/fstest"
)

var program = fstest.MapFS{"petak": {Data: []byte("program"), Mode: 0o755}}

func TestAProgramStaysExecutable(t *testing.T) {
	extension, archive, err := pack(program, "darwin")
	if err != nil || extension != ".tar.gz" {
		t.Fatal(extension, err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		t.Fatal(err)
	}
	if header, err := tar.NewReader(unpacked).Next(); err != nil || header.Name != "petak" || header.Mode != 0o755 {
		t.Errorf("got %+v, %v", header, err)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	extension, archive, err := pack(program, "windows")
	if err != nil || extension != ".zip" {
		t.Fatal(extension, err)
	}
	unpacked, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(unpacked, "petak"); err != nil || string(text) != "program" {
		t.Errorf("got %q, %v", text, err)
	}
}
