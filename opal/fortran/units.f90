! The units that are connected to protected files. Fortran's library buffers them, and remembers
! where each file ends.
module opalite_units
    use, intrinsic :: iso_c_binding, only: c_char, c_int, c_null_char
    use opalite_errors
    use opalite_runtime, only: text
    implicit none (type, external)
    private
    public :: check_unit, flush_units, move_units_to_end

    interface
        integer(c_int) function c_mkstemp(template) bind(c, name='mkstemp')
            import
            character(kind=c_char), intent(inout) :: template(*)
        end function

        subroutine c_close(fd) bind(c, name='close')
            import
            integer(c_int), value :: fd
        end subroutine

        subroutine c_unlink(path) bind(c, name='unlink')
            import
            character(kind=c_char), intent(in) :: path(*)
        end subroutine
    end interface

contains

    logical function is_written_by(path, unit)
        character(*), intent(in) :: path
        integer, intent(out) :: unit
        character(16) :: action
        inquire (file=path, opened=is_written_by, number=unit, action=action)
        is_written_by = is_written_by .and. action /= 'READ'
    end function

    ! Once it has written, a unit no longer tells how it was opened.
    integer(c_int) function check_unit(path, error) result(status)
        character(*), intent(in) :: path
        type(mca_error), intent(inout) :: error
        character(16) :: access, position
        integer :: unit
        status = MCA_OK
        if (.not. is_written_by(path, unit)) return
        inquire (unit, access=access, position=position)
        if (access == 'DIRECT') then
            status = failure(error, MCA_ERR_ARGUMENT, trim(path)//' cannot be protected, since it is open for direct access')
        else if (position == 'ASIS' .or. position == 'REWIND') then
            status = failure(error, MCA_ERR_ARGUMENT, trim(path)// &
                             " cannot be protected, since it is not open for appending: open it with position='append'")
        end if
    end function

    integer(c_int) function flush_units(paths, error) result(status)
        type(text), intent(in) :: paths(:)
        type(mca_error), intent(inout) :: error
        character(256) :: cause
        integer :: i, unit, iostat
        status = MCA_OK
        do i = 1, size(paths)
            if (.not. is_written_by(paths(i)%value, unit)) cycle
            status = check_unit(paths(i)%value, error)
            if (status /= MCA_OK) return
            flush (unit, iostat=iostat, iomsg=cause)
            if (iostat /= 0) status = failure(error, MCA_ERR_IO, 'cannot write '//paths(i)%value//': '//trim(cause))
            if (status /= MCA_OK) return
        end do
    end function

    ! A number from `newunit` cannot be had again once it is closed, so it rests on another file.
    ! That must be our own, and not /dev/null: flang deletes the file of an `open` that fails.
    subroutine park(unit, iostat, cause)
        integer, intent(in) :: unit
        integer, intent(out) :: iostat
        character(*), intent(inout) :: cause
        character(:), allocatable :: path
        integer(c_int) :: fd
        path = '/tmp/opalite-XXXXXX'//c_null_char
        fd = c_mkstemp(path)
        if (fd < 0) then
            iostat = 1
            cause = 'no file can be made in /tmp'
            return
        end if

        call c_close(fd)
        open (unit, file=path(:len(path) - 1), iostat=iostat, iomsg=cause)
        call c_unlink(path)
    end subroutine

    ! It gives no `action`, which flang refuses for a unit that is connected.
    subroutine reconnect(path, unit, iostat, cause)
        character(*), intent(in) :: path
        integer, intent(in) :: unit
        integer, intent(out) :: iostat
        character(*), intent(inout) :: cause
        character(24) :: access, form, decimal, delim, encoding, round, sign
        inquire (unit, access=access, form=form, decimal=decimal, delim=delim, &
                 encoding=encoding, round=round, sign=sign)
        if (encoding /= 'UTF-8') encoding = 'DEFAULT'
        call park(unit, iostat, cause)
        if (iostat /= 0) return

        if (form == 'FORMATTED') then
            open (unit, file=path, position='append', access=access, form=form, decimal=decimal, &
                  delim=delim, encoding=encoding, round=round, sign=sign, iostat=iostat, iomsg=cause)
        else
            open (unit, file=path, position='append', access=access, form=form, iostat=iostat, iomsg=cause)
        end if
    end subroutine

    ! Once their files have been cut.
    integer(c_int) function move_units_to_end(paths, error) result(status)
        type(text), intent(in) :: paths(:)
        type(mca_error), intent(inout) :: error
        character(256) :: cause
        integer :: i, unit, iostat
        status = MCA_OK
        do i = 1, size(paths)
            if (.not. is_written_by(paths(i)%value, unit)) cycle
            call reconnect(paths(i)%value, unit, iostat, cause)
            if (iostat /= 0) status = failure(error, MCA_ERR_IO, 'cannot open '//paths(i)%value//' again: '//trim(cause))
        end do
    end function
end module
