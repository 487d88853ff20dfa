// Package browser shows pages to Chromium, for the kit's tests.
package browser

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// Open opens a page in Chromium, or skips the test if there is none. A script
// error or a dialog on the page fails the test.
func Open(t *testing.T, html []byte) *rod.Page {
	t.Helper()
	binary, found := launcher.LookPath()
	if !found {
		t.Skip("Chromium is not installed, so the page is not tested")
	}
	file := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, os.WriteFile(file, html, 0o644))
	chromium := launcher.New().Bin(binary).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("host-resolver-rules", "MAP * ~NOTFOUND")
	address, err := chromium.Launch()
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("Chromium does not start, so the page is not tested: %v", err)
	}
	require.NoError(t, err)
	browser := rod.New().ControlURL(address).MustConnect()
	t.Cleanup(func() {
		browser.MustClose()
		chromium.Cleanup()
	})
	page := browser.MustPage()
	if deadline, ok := t.Deadline(); ok { // a hang still leaves time to close Chromium
		page = page.Timeout(time.Until(deadline) * 9 / 10)
	}
	go page.EachEvent(
		func(e *proto.RuntimeExceptionThrown) {
			t.Error("script error: ", e.ExceptionDetails.Exception.Description)
		},
		func(e *proto.PageJavascriptDialogOpening) { t.Error("a dialog opened: ", e.Message) })()
	return page.MustNavigate("file:///" + filepath.ToSlash(file)).MustWaitLoad()
}
