#!/usr/bin/env bash
# Sets up a new Debian machine: the server, TLS and the app. Run it again to update.
# As root, in the project's folder: bash deploy/install.sh [NAME or ADDRESS]
set -Eeuo pipefail
cd "$(dirname "$0")/.."
umask 022

MARK="# Written by zhopa's deploy/install.sh."
CADDYFILE=/etc/caddy/Caddyfile
SETTINGS=/etc/systemd/system/zhopa.service.d/link.conf
# How addresses begin that mean nothing outside a home or a provider.
INNER='10|127|169\.254|192\.168|172\.(1[6-9]|2[0-9]|3[01])|100\.(6[4-9]|[7-9][0-9]|1[01][0-9]|12[0-7])'

say() { printf '\n%s\n' "$1" && printf '%s\n' "${@:2}"; }
fail() { say "$@" >&2 && exit 1; }
trap 'fail "Установка прервалась, причина указана выше. Команду можно повторить." \
    "The installation has stopped; the reason is above. You can run the command again."' ERR

earlier_name() { [[ ! -f $SETTINGS ]] || sed -n 's|.*https://\(.*\)/zhopa/$|\1|p' "$SETTINGS"; }
own_address() { ip -4 -o address show scope global | awk -F '[ /]+' 'NR == 1 { print $4 }'; }

choose_name() {
    name=${1:-$(earlier_name)}
    name=${name:-$(own_address)}
    name=$(tr -d '[:space:]' <<<"${name,,}") && name=${name#*://} && name=${name%%/*}
    name=${name%.}
    if [[ $name =~ ^($INNER)\.[0-9.]+$ || -z $name ]]; then
        fail "Не видно внешнего адреса этой машины. Допишите его или её имя после команды." \
            "This machine's public address is unknown. Add it, or its name, after the command."
    elif [[ $name =~ ^[0-9]{1,3}(\.[0-9]{1,3}){3}$ ]]; then
        name=${name//./-}.sslip.io # a certificate needs a name, and this one leads to the address
    elif ! LC_ALL=C grep -Eq '^[a-z0-9][a-z0-9-]*(\.[a-z0-9-]+)+$' <<<"$name"; then
        fail "«$name» не похоже на имя вроде cards.example.org. Имя на кириллице нужно в виде xn--…" \
            "'$name' is not a name such as cards.example.org. Give one in other letters as xn--…"
    fi
}

# A Caddyfile that is neither ours nor exactly as Debian ships it.
has_other_sites() {
    [[ -f $CADDYFILE ]] && ! grep -qF "$MARK" "$CADDYFILE" &&
        [[ $(dpkg-query -W -f '${Conffiles}' caddy 2>/dev/null) != *$(md5sum <"$CADDYFILE" | cut -c -32)* ]]
}

check_machine() {
    ((EUID == 0)) || fail "Нужны права root: допишите sudo перед командой." "Run it with sudo."
    command -v apt-get >/dev/null || fail "Нужен Debian 13." "It needs Debian 13."
    # Somebody's sites must not be taken down.
    if ! grep -qsF "$MARK" "$CADDYFILE" && ss -Hltnp '( sport = :80 or sport = :443 )' | grep -qv caddy; then
        fail "Порт 80 или 443 занят другой программой. Нужна чистая машина." \
            "Another program has port 80 or 443. It needs a new machine; or see docs/hosting.md."
    fi
    if has_other_sites; then
        fail "На этой машине уже настроен Caddy. Нужна чистая машина." \
            "Caddy is already set up here. It needs a new machine; or see docs/hosting.md."
    fi
}

install_server() {
    say "1/4. Устанавливаем программы…" "Installing programs…"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends ca-certificates caddy curl python3-venv >/dev/null
    command -v npm >/dev/null || "${apt[@]}" install -y --no-install-recommends npm >/dev/null

    say "2/4. Устанавливаем сервер игры…" "Installing the game's server…"
    python3 -m venv /opt/zhopa
    /opt/zhopa/bin/pip install --quiet --disable-pip-version-check .
    install -D -m 644 deploy/zhopa.service /etc/systemd/system/zhopa.service
    install -D -m 644 /dev/stdin "$SETTINGS" <<END
[Service]
Environment=ZHOPA_HOST=127.0.0.1 ZHOPA_TRUSTED_PROXY=127.0.0.1 ZHOPA_NO_LIST=1
Environment=ZHOPA_PUBLIC_URL=https://$name/zhopa/
END
}

# Friends can play without the app, so a failure here stops nothing.
install_app() {
    say "3/4. Собираем приложение, это несколько минут…" "Building the app, for some minutes…"
    rm -rf /srv/www/play.new
    python3 -m scripts.build_site /srv/www/play.new >/dev/null || return
    chmod -R a+rX /srv/www/play.new && rm -rf /srv/www/play && mv /srv/www/play.new /srv/www/play
}

start() {
    say "4/4. Запускаем и получаем сертификат…" "Starting, and getting a certificate…"
    { echo "$MARK" && sed "s|^cards.example.org {|$name {\n\tredir / /zhopa/|" deploy/Caddyfile; } >"$CADDYFILE"
    if command -v ufw >/dev/null; then ufw allow 80,443/tcp >/dev/null; fi
    systemctl daemon-reload
    systemctl --quiet enable zhopa caddy
    systemctl restart zhopa caddy
    curl --fail --silent --output /dev/null --max-time 10 --retry 30 --retry-delay 3 \
        --retry-max-time 120 --retry-all-errors "https://$name/zhopa/healthz" ||
        fail "Ссылка https://$name/zhopa/ не открывается. Проверьте, что это имя ведёт на эту машину" \
            "и что у хостинга открыты порты 80 и 443, и повторите команду." \
            "The link does not open. Check that the name leads here and that ports 80 and 443 are open." \
            "journalctl -u caddy -u zhopa"
}

choose_name "$@"
check_machine
install_server
install_app && built=yes || built=
start
say "Готово. Играть с друзьями / To play with friends:" "    https://$name/zhopa/"
if [[ $built ]] && curl --fail --silent --output /dev/null --max-time 10 "https://$name/play/"; then
    say "Играть одному, даже без интернета / To play alone, even offline:" "    https://$name/play/"
else
    fail "Приложение для игры в одиночку собрать не удалось, причина указана выше." \
        "The app for playing alone could not be built; the reason is above."
fi
