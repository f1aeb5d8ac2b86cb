# shellcheck shell=bash
# The system packages that Woodgrain needs, by their Debian names. Sourced by the scripts beside it.

# shellcheck disable=SC2034  # Each script uses only some of the lists.
{
    to_build=(gcc libc6-dev pkg-config libasound2-dev libudev-dev)
    to_play=(libx11-6 libxcursor1)
    to_test=(dasm xvfb xdotool pulseaudio pulseaudio-utils libasound2-plugins)
}

# Installs those of the named packages that are missing, and says so first.
install_missing() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the next step fails, install your system's versions of: $*" >&2
        return 0
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing missing system packages with apt-get: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}
