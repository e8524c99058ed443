package archive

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
	extension, archive, err := Pack(program, "darwin")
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
	extension, archive, err := Pack(program, "windows")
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

func TestAnyReleaseHasAVersionThatNPMTakes(t *testing.T) {
	for release, want := range map[string]string{"v1.2.3": "1.2.3", "1.2": "1.2.0", "v2.0.0-rc.1": "2.0.0-rc.1", "trial 7": "0.0.0-trial-7"} {
		if got := packageVersion(release); got != want {
			t.Errorf("%s gives %s, want %s", release, got, want)
		}
	}
}
