# shellcheck shell=bash
# Bundles and minifies a copy of the site. The functions run in that copy's folder, read the sources
# in assets/ and write to built/. They find their files by name, so there is no list to keep.
#
# Every bundle lies as deep in its folder as its sources do. An address that is relative to a script
# or a style sheet is therefore the same before and after bundling.

# The oldest browsers that docs/hosting.md names.
BROWSERS=chrome105,firefox121,safari16.4

bundle() {
  esbuild --bundle --minify --sourcemap --charset=utf8 --target="$BROWSERS" --log-level=warning "$@"
}

# attribute NAME HTML-FILE
attribute() { sed -n "s/.* $1=\"\([^\"]*\)\".*/\1/p" "$2"; }

# first_screen_files FOLDER: the names of a bundled page.js and of the chunks that it imports statically.
first_screen_files() {
  echo page.js
  { grep -oE '(from|import) ?"\./[^"]+"' "$1/page.js" || true; } | sed -E 's|.*/(.*)"|\1|' | sort -u
}

# esbuild starts a chunk for each different set of importers, which would cut the first screen into
# many small files. It stays in one chunk when every lazy module imports all of it. A trial run shows
# which modules are lazy: esbuild names each source in a comment when it does not minify.
# join_first_screen PAGE
join_first_screen() {
  local eager script
  esbuild "assets/js/$1/page.js" --bundle --format=esm --splitting --outdir=trial --log-level=error
  eager=$(for script in $(first_screen_files trial); do sed -n 's|^// ||p' "trial/$script"; done)
  find assets/js -name '*.js' | grep -vxF "$eager" | while read -r script; do
    echo 'import "first-screen";' >>"$script"
  done
}

# bundle_page_scripts PAGE: js/PAGE/page.js, with a lazy chunk for each `import()`.
bundle_page_scripts() (
  mkdir -p scratch built/js
  cp -R assets scratch
  cd scratch || exit
  join_first_screen "$1"
  # boot.js imports language.js too, and both must get the same instance. esbuild writes that import
  # relative to the output folder, which therefore starts out among the sources.
  bundle "assets/js/$1/page.js" --format=esm --splitting --outdir="assets/js/$1.built" \
    --alias:first-screen="./assets/js/$1/page.js" --external:./assets/js/shared/language.js
  mv "assets/js/$1.built" "../built/js/$1"
  rm -rf ../scratch
)

# The scripts that start on their own: boot.js, the language chooser and the workers.
bundle_lone_scripts() {
  bundle assets/js/boot.js --format=iife --outdir=built/js
  find assets/js -name worker.js -o -path assets/js/shared/language.js | while read -r script; do
    bundle "$script" --format=esm --outfile="built/${script#assets/}"
  done
}

# bundle_catalogues PAGE...: one file for each part. A page's own part holds all that the first
# screen says, and the lazy parts import it rather than repeat it.
bundle_catalogues() {
  local page part options=() parts=()
  for page in "$@"; do options+=("--external:*/$page.js"); done
  for part in assets/lang/*/*.js; do
    [ "$(basename "$part")" = common.js ] || parts+=("$part")
  done
  bundle "${parts[@]}" "${options[@]}" --format=esm --outbase=assets --outdir=built
}

STYLE_LINK='<link rel="stylesheet" href="assets/css/[^"]*" />'

# bundle_styles HTML-FILE...: each sheet alone, for `loadStyles`, and those of each head as one.
bundle_styles() {
  local html imports
  for html in "$@"; do
    imports=$(grep -o "$STYLE_LINK" "$html" | sed 's|.*/css/\([^"]*\)".*|@import "./\1";|')
    echo "$imports" >"assets/css/$(attribute data-page "$html")-first-screen.css"
  done
  bundle assets/css/*.css '--external:../icons/*' --outdir=built/css
}

# write_head HTML-FILE: links the bundled styles, and preloads the rest of the first screen, so that
# no file waits for another to name it. Only the catalogue is left to boot.js, which knows the
# language, and it arrives while the much larger wasm module is still on its way.
write_head() {
  local page wasm script links
  page=$(attribute data-page "$1")
  wasm=$(attribute data-wasm "$1")
  links=$(
    echo "<link rel=\"stylesheet\" href=\"assets/css/$page-first-screen.css\" />"
    [ -z "$wasm" ] || echo "<link rel=\"preload\" href=\"assets/wasm/$wasm\" as=\"fetch\" />"
    echo '<link rel="modulepreload" href="assets/js/shared/language.js" />'
    for script in $(first_screen_files "built/js/$page"); do
      echo "<link rel=\"modulepreload\" href=\"assets/js/$page/$script\" />"
    done
  )
  LINKS=$links awk -v style_link="$STYLE_LINK" '
    $0 !~ style_link { print; next }
    !is_written { print ENVIRON["LINKS"]; is_written = 1 }
  ' "$1" >"$1.new"
  mv "$1.new" "$1"
}

# Replaces the sources in assets/ by their bundles.
bundle_site() {
  local html page htmls=() pages=()
  for html in *.html; do
    grep -q ' data-page="' "$html" || continue
    htmls+=("$html")
    pages+=("$(attribute data-page "$html")")
  done

  for page in "${pages[@]}"; do bundle_page_scripts "$page"; done
  bundle_lone_scripts
  bundle_catalogues "${pages[@]}"
  bundle_styles "${htmls[@]}"
  for html in "${htmls[@]}"; do write_head "$html"; done

  rm -rf assets/{js,css,lang} assets/wasm/*.{js,d.ts}
  mv built/* assets
  rmdir built
}
